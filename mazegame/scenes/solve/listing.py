"""A solver's stack, queue or ranking beside the board, and the same numbers in its rooms."""

from collections.abc import Collection

import pygame
from pygame import Rect, Surface

from mazegame.board.board import Placement
from mazegame.maze.shape import Shape
from mazegame.solvers.solver import Memory
from mazegame.study.solving import Entry
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import CENTRE, LABEL, Canvas
from mazegame.ui.sprites import paint_panel
from mazegame.ui.text import Style, paint_text
from mazegame.ui.theme import HIGHLIGHT, NIGHT, Colour, rgb

WAITING = rgb(0x8FCBFF)  # dark text is clear on it in either theme, as on the highlight
COLUMN_WIDTH = {Memory.STACK: 150, Memory.QUEUE: 150, Memory.RANKING: 230}
STRIP_HEIGHT, CHIP_HEIGHT, GAP = 104, 44, 6
SMALLEST_TAGGED = {Memory.STACK: 28, Memory.QUEUE: 28, Memory.RANKING: 44}  # pitch, in units


def cut_list(room: Box, shape: Shape, memory: Memory) -> tuple[Box, Box]:
    """The list's place and the board's: a column or a strip, whichever leaves the board larger."""
    *_, width, height = shape.bounds
    cuts = room.cut_right(COLUMN_WIDTH[memory], gap=18), room.cut_bottom(STRIP_HEIGHT, gap=14)
    column, strip = (min(board.w / width, board.h / height) for _, board in cuts)
    return cuts[column < strip * 0.94]  # a stack looks more like one upright


def draw_list(canvas: Canvas, box: Box, memory: Memory, entries: list[Entry]) -> list[Box]:
    """As many as fit, the next to be taken first. Returns where each of those is."""
    words, upright = canvas.words, box.h > box.w
    canvas.panel(box)
    title, rest = box.inset(10, 8).cut_top(34, gap=6)
    if upright:
        about, rest = rest.cut_top(72, gap=6)
        canvas.text(title, words(f"solve.{memory}.name"), LABEL, align=CENTRE, bold=True)
        canvas.label(about, words(f"solve.{memory}.next"), CENTRE)
        cells = rest.rows(int(rest.h // (CHIP_HEIGHT + GAP)), GAP)
    else:
        name = words(f"solve.{memory}.name")
        title, about = title.cut_left(canvas.width_of(name, LABEL, bold=True), gap=18)
        canvas.text(title, name, LABEL, bold=True)
        canvas.label(about, words(f"solve.{memory}.next").replace("\n", " "))
        cells = rest.columns(int(rest.w // (COLUMN_WIDTH[memory] - 24)), GAP)

    if len(entries) > len(cells):
        more = words("solve.more", count=len(entries) - len(cells) + 1)
        canvas.text(cells.pop(), more, LABEL, canvas.theme.dim, CENTRE, tabular=True)
    elif memory is Memory.STACK and upright:  # it stands on the floor, and grows upward
        cells = cells[len(cells) - len(entries) :]
    for place, (entry, cell) in enumerate(zip(entries, cells, strict=False)):
        canvas.panel(cell, WAITING if place else HIGHLIGHT, radius=10)
        text = "+".join(map(str, entry.numbers))
        if len(entry.numbers) > 1:
            text = f"{text}={sum(entry.numbers)}" if len(text) < 7 else text
        canvas.text(cell, text, LABEL, NIGHT, CENTRE, bold=not place)
    return cells[: len(entries)]


def is_tagged(board: Placement, memory: Memory) -> bool:
    return board.pitch >= SMALLEST_TAGGED[memory]


def draw_tags(canvas: Canvas, board: Placement, entries: list[Entry], but: Collection[int]) -> None:
    """Each room wears its numbers, in the colour that they have in the list."""
    side = min(board.pitch * 0.8, 110)
    for place, (room, numbers) in enumerate(entries):
        box, lines = square_at(board.centre(room), side), "\n+".join(map(str, numbers))
        size = side * (0.42 if len(numbers) > 1 or len(lines) > 2 else 0.56)
        if len(numbers) == 1:
            box = box.middle(side, side * 0.7)
        if room not in (board.shape.start, board.shape.goal, *but):
            colour = WAITING if place else HIGHLIGHT
            canvas.add(paint_tag, box, lines, round(size * canvas.unit), colour)


def paint_tag(surface: Surface, rect: Rect, lines: str, pixels: int, colour: Colour) -> None:
    paint_panel(surface, rect, colour, rect.h // 5)
    rows = lines.split("\n")
    for number, line in enumerate(rows):  # set solid, as digits need no leading
        row = Rect(rect.x, rect.centery + pixels * (number - len(rows) / 2), rect.w, pixels)
        paint_text(surface, row, line, Style(pixels, True, False), NIGHT, CENTRE)


def draw_pointer(canvas: Canvas, board: Placement, room: int, chip: Box) -> None:
    """Where rooms are too small for numbers, a line from the head of the list to its room."""
    x, y = board.centre(room)
    chip_x, chip_y = (chip.x, chip.centre[1]) if chip.x > board.box.right else (chip.right, chip.y)
    box = Box(min(x, chip_x), min(y, chip_y), abs(x - chip_x), abs(y - chip_y)).inset(-4)
    falls = (x < chip_x) == (y < chip_y)
    canvas.add(_paint_pointer, box, falls, round(4 * canvas.unit), canvas.theme.text)
    canvas.sprite(square_at((x, y), 26), "ring", canvas.theme.text)


def _paint_pointer(surface: Surface, rect: Rect, falls: bool, inset: int, colour: Colour) -> None:
    rect = rect.inflate(-2 * inset, -2 * inset)
    ends = (rect.topleft, rect.bottomright) if falls else (rect.bottomleft, rect.topright)
    pygame.draw.aaline(surface, colour, *ends, max(2, inset // 2))
