"""Where things go on a screen that explains one run: the board, its sentence and its panels."""

from typing import NamedTuple

from mazegame.board.panels import draw_card
from mazegame.maze.rule import Rule
from mazegame.maze.shape import Shape
from mazegame.maze.timeline import Moment
from mazegame.study.counts import COUNTS
from mazegame.ui.box import Box
from mazegame.ui.canvas import RIGHT, Canvas

WIDE_MAZE = 1.5  # width to height


class Desk(NamedTuple):
    board: Box
    sentence: Box
    slider: Box
    rule: Box
    counts: Box
    figures: Box
    legend: Box

    @property
    def is_compact(self) -> bool:
        """The figures have no place of their own, and take the rule's at the end."""
        return self.figures == self.rule

    def without_figures(self) -> "Desk":
        """The counts move down into their place, and the rule has the room that is left."""
        if self.is_compact:
            return self
        gained = self.figures.bottom - self.counts.bottom
        return self._replace(
            rule=self.rule._replace(h=self.rule.h + gained),
            counts=self.counts._replace(y=self.counts.y + gained),
        )


def lay_out(canvas: Canvas, area: Box, shape: Shape, seed_and_size: str) -> Desk:
    """Draws the seed and size, and says where the rest goes."""
    *_, width, height = shape.bounds
    if canvas.upright and width / height < WIDE_MAZE:
        return _lay_out_compactly(canvas, area, seed_and_size)
    if canvas.upright:
        side, rest = area.cut_bottom(730, gap=16)
        slider, rest = rest.cut_bottom(62, gap=4)
        sentence, board = rest.cut_bottom(92, gap=10)
    else:
        slider, rest = area.cut_bottom(62)
        sentence, rest = rest.cut_bottom(82, gap=8)
        side, board = rest.cut_right(610 if canvas.wide else 590, gap=30)
    if canvas.wide:
        seed, sentence = sentence.cut_right(canvas.width_of(seed_and_size, 28), gap=20)
    else:
        seed, board = board.cut_top(40, gap=8)
    canvas.text(seed, seed_and_size, 28, canvas.theme.dim, RIGHT)

    legend, rest = side.cut_bottom(84, gap=10)
    figures, rest = rest.cut_bottom(140, gap=12)
    counts, rule = rest.cut_bottom(112, gap=12)
    return Desk(board, sentence, slider, rule, counts, figures, legend.inset(8, 0))


def _lay_out_compactly(canvas: Canvas, area: Box, seed_and_size: str) -> Desk:
    """For an upright screen, and a maze that can use its height."""
    foot, rest = area.cut_bottom(72, gap=8)
    panels, rest = rest.cut_bottom(310, gap=8)
    slider, rest = rest.cut_bottom(52)
    sentence, board = rest.cut_bottom(84, gap=10)
    rule, counts = panels.cut_left(640, gap=12)
    legend, seed = foot.cut_left(700)
    canvas.label(seed, seed_and_size.replace("\u3000", "\n"), RIGHT)
    return Desk(board, sentence, slider, rule, counts, rule, legend.inset(8, 0))


def draw_counts(canvas: Canvas, box: Box, rule: Rule, moment: Moment) -> None:
    cards = box.columns(2, gap=12) if box.w > 2 * box.h else box.rows(2, gap=12)
    for count, card in zip(rule.counts, cards, strict=True):
        draw_card(canvas, card, canvas.words(f"count.{count}"), f"{COUNTS[count](moment):,}")
