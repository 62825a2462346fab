"""Where things go on a screen that explains one run: the board, its sentence and its panels."""

from typing import NamedTuple

from mazegame.board.panels import draw_card
from mazegame.maze.rule import Rule
from mazegame.maze.timeline import Moment
from mazegame.study.counts import COUNTS
from mazegame.ui.box import Box
from mazegame.ui.canvas import RIGHT, Canvas


class Desk(NamedTuple):
    board: Box
    sentence: Box
    slider: Box
    rule: Box
    counts: Box
    figures: Box
    legend: Box


def lay_out(canvas: Canvas, area: Box, seed_and_size: str) -> Desk:
    """Draws the seed and size, and says where the rest goes."""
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


def draw_counts(canvas: Canvas, box: Box, rule: Rule, moment: Moment) -> None:
    for count, card in zip(rule.counts, box.columns(2, gap=12), strict=True):
        draw_card(canvas, card, canvas.words(f"count.{count}"), f"{COUNTS[count](moment):,}")
