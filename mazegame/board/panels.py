"""The panels beside a maze: cards, figures, legends and the rule."""

from pygame import Rect, Surface

from mazegame.board.inks import FLOOD_INKS, palette
from mazegame.content.cue import View
from mazegame.maze.maze import Maze
from mazegame.maze.rule import Rule
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, LABEL, LEFT, RIGHT, TOP_LEFT, Canvas
from mazegame.ui.theme import HIGHLIGHT, NIGHT, Theme

RULE_LINES, LEAST_LINE = 7, 40


def draw_card(canvas: Canvas, box: Box, label: str, value: str) -> None:
    canvas.panel(box)
    top, rest = box.inset(22, 10).cut_top(36)
    canvas.label(top, label)
    canvas.text(rest, value, 48, bold=True, tabular=True)


def draw_figures(canvas: Canvas, box: Box, maze: Maze, figures: tuple[str, ...]) -> None:
    words = canvas.words
    canvas.panel(box)
    for figure, row in zip(figures, box.inset(22, 8).rows(len(figures)), strict=True):
        value = getattr(maze.stats, figure)
        canvas.label(row, words(f"figure.{figure}.name"))
        if figure == "solution_length":
            both = words("common.moves_and_tiles", moves=value // 2, tiles=value)
            canvas.text(row, both, LABEL, align=RIGHT)
        else:
            shown = words.figure(figure, value, len(maze.layout.rooms))
            canvas.text(row, shown, align=RIGHT, bold=True)


def draw_rule(canvas: Canvas, box: Box, rule: Rule, lit: int | None, note: str) -> None:
    words = canvas.words
    canvas.panel(box)
    rest = box.inset(16, 10)
    if rest.h > (RULE_LINES + 1) * LEAST_LINE:
        top, rest = rest.cut_top(46)
        canvas.text(top.inset(10, 0), words("watch.rule"), LABEL, canvas.theme.dim, bold=True)
        canvas.label(top.inset(10, 0), note, RIGHT)
    lines = words(f"{rule.id}.rule").split("\n")
    for number, (line, row) in enumerate(zip(lines, rest.rows(RULE_LINES), strict=False)):
        if number == lit:
            canvas.panel(row, HIGHLIGHT, radius=10)
        text = row.cut_left(10 + 24 * (len(line) - len(line.lstrip())))[1]
        canvas.text(text, line.strip(), colour=NIGHT if number == lit else None)


def draw_view_panel(canvas: Canvas, box: Box, view: View) -> None:
    """What this view shows, and how to read it."""
    canvas.panel(box)
    title, rest = box.inset(24, 14).cut_top(46, gap=8)
    canvas.text(title, canvas.words(f"view.{view}.name"), bold=True)
    if view is View.DISTANCE:
        scale, rest = rest.cut_top(40, gap=12)
        draw_distance_scale(canvas, scale)
    canvas.text(rest, canvas.words(f"view.{view}.about"), align=TOP_LEFT)


def draw_distance_scale(canvas: Canvas, box: Box) -> None:
    near, rest = box.cut_left(canvas.width_of(canvas.words("view.near"), LABEL), gap=12)
    far, bar = rest.cut_right(canvas.width_of(canvas.words("view.far"), LABEL), gap=12)
    canvas.label(near, canvas.words("view.near"), LEFT)
    canvas.add(_paint_scale, bar.middle(bar.w, 24), canvas.theme)
    canvas.label(far, canvas.words("view.far"), RIGHT)


def _paint_scale(surface: Surface, rect: Rect, theme: Theme) -> None:
    colours = palette(theme)
    for number, ink in enumerate(FLOOD_INKS):
        left, right = (rect.w * n // len(FLOOD_INKS) for n in (number, number + 1))
        surface.fill(colours[ink], (rect.x + left, rect.y, right - left, rect.h))


def draw_bar(canvas: Canvas, box: Box, share: float, track: bool = True) -> None:
    if track:
        canvas.panel(box, canvas.theme.raised)
    if share > 0:
        filled = box._replace(w=max(box.h, round(box.w * share)))
        canvas.panel(filled, canvas.theme.working if track else canvas.theme.candidate)


def draw_waiting(canvas: Canvas, box: Box, share: float) -> None:
    """In place of a maze that is still being made."""
    text, bar = box.middle(min(box.w, 480), 80).cut_top(50, gap=18)
    canvas.text(text, canvas.words("common.making", share=share), align=CENTRE, tabular=True)
    draw_bar(canvas, bar, share)
