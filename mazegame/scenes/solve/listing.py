"""A solver's stack, queue or ranking beside the board, and the same numbers in its rooms."""

from collections.abc import Collection

import pygame
from pygame import Rect, Surface

from mazegame.board.board import Placement
from mazegame.board.cast import ROBOT, draw_character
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
MOST_CHIPS = 20
SMALLEST_TAGGED, SMALLEST_WITH_A_SUM = 28, 44  # pitch, in units


def cut_list(room: Box, shape: Shape, memory: Memory) -> tuple[Box, Box]:
    """The list's place and the board's: a column or a strip, whichever leaves the board larger."""
    column = room.cut_right(COLUMN_WIDTH[memory], gap=18)
    strip = room.cut_bottom(STRIP_HEIGHT, gap=14)
    beside, above = (shape.pitch_within(board.w, board.h) for _, board in (column, strip))
    return strip if beside < above * 0.94 else column  # a stack looks more like one upright


def draw_list(
    canvas: Canvas, box: Box, memory: Memory, entries: list[Entry], length: int
) -> list[Box]:
    """As many as fit of a list of this length, the next one first. Returns where each is."""
    texts, upright = [_in_words(entry) for entry in entries], box.h > box.w
    canvas.panel(box)
    rest = _draw_title(canvas, box.inset(10, 8), memory, upright)
    if upright:
        cells = rest.rows(int(rest.h // (CHIP_HEIGHT + GAP)), GAP)
    else:
        widest = "0" * max([5, len(f"+{length:,}"), *map(len, texts)])
        cells = rest.columns(int(rest.w // (canvas.width_of(widest, LABEL, bold=True) + 12)), GAP)

    if length > len(cells):
        more = canvas.words("solve.more", count=length - len(cells) + 1)
        canvas.text(cells.pop(), more, LABEL, canvas.theme.dim, CENTRE, tabular=True)
    elif memory is Memory.STACK and upright:  # it stands on the floor, and grows upward
        cells = cells[len(cells) - length :]
    for place, (text, cell) in enumerate(zip(texts, cells, strict=False)):
        canvas.panel(cell, WAITING if place else HIGHLIGHT, radius=10)
        if memory is Memory.STACK and not place and len(text) < 3:  # the room that it stands in
            face, cell = cell.cut_left(cell.h)
            draw_character(canvas, face.inset(3), ROBOT)
        canvas.text(cell, text, LABEL, NIGHT, CENTRE, bold=not place)
    return cells[:length]


def _in_words(entry: Entry) -> str:
    text = "+".join(map(str, entry.numbers))
    return f"{text}={sum(entry.numbers)}" if len(entry.numbers) > 1 and len(text) < 7 else text


def _draw_title(canvas: Canvas, box: Box, memory: Memory, upright: bool) -> Box:
    """On the side away from the board's pointer. Returns the rest of the box."""
    name, order = canvas.words(f"solve.{memory}.name"), canvas.words(f"solve.{memory}.next")
    if upright:
        head, rest = box.cut_top(112, gap=6)
        title, about = head.cut_top(34, gap=6)
        canvas.label(about, order, CENTRE)
    else:
        head, rest = box.cut_bottom(34, gap=6)
        title, about = head.cut_left(canvas.width_of(name, LABEL, bold=True), gap=18)
        canvas.label(about, order.replace("\n", " "))
    canvas.text(title, name, LABEL, align=CENTRE, bold=True)
    return rest


def is_tagged(board: Placement) -> bool:
    return board.pitch >= SMALLEST_TAGGED


def draw_tags(canvas: Canvas, board: Placement, entries: list[Entry], but: Collection[int]) -> None:
    """Each room wears its numbers, or their total, in the colour that they have in the list."""
    side = min(board.pitch * 0.8, 110)
    for place, (room, parts) in enumerate(entries):
        numbers = parts if board.pitch >= SMALLEST_WITH_A_SUM else (sum(parts),)
        box, lines = square_at(board.centre(room), side), "\n+".join(map(str, numbers))
        size = side * (0.42 if len(numbers) > 1 or len(lines) > 2 else 0.56)
        if len(numbers) == 1:
            box = box.middle(side, side * 0.7)
        if room not in (board.shape.start, board.shape.goal, *but):
            colour = WAITING if place else HIGHLIGHT
            canvas.add(paint_tag, box, lines, round(size * canvas.unit), colour)


def paint_tag(surface: Surface, rect: Rect, lines: str, pixels: int, colour: Colour) -> None:
    paint_panel(surface, rect, NIGHT, rect.h // 5)  # an edge, for a floor that is as pale
    paint_panel(surface, rect.inflate(-2, -2), colour, rect.h // 5)
    rows = lines.split("\n")
    for number, line in enumerate(rows):  # set solid, as digits need no leading
        row = Rect(rect.x, rect.centery + pixels * (number - len(rows) / 2), rect.w, pixels)
        paint_text(surface, row, line, Style(pixels, True, False), NIGHT, CENTRE)


def draw_pointer(canvas: Canvas, board: Placement, room: int, chip: Box) -> None:
    """Where rooms are too small for numbers, a line from the head of the list to its room."""
    x, y = board.centre(room)
    beside = chip.x > board.box.right
    chip_x, chip_y = (chip.x, chip.centre[1]) if beside else (chip.centre[0], chip.y)
    box = Box(min(x, chip_x), min(y, chip_y), abs(x - chip_x), abs(y - chip_y)).inset(-4)
    falls = (x < chip_x) == (y < chip_y)
    canvas.add(_paint_pointer, box, falls, round(4 * canvas.unit), canvas.theme.text)
    canvas.sprite(square_at((x, y), 26), "ring", canvas.theme.text)


def _paint_pointer(surface: Surface, rect: Rect, falls: bool, inset: int, colour: Colour) -> None:
    # On an image of its own, since a line that is clipped comes out a little different.
    image = Surface(rect.size, pygame.SRCALPHA)
    image.fill((*colour, 0))
    inner = image.get_rect().inflate(-2 * inset, -2 * inset)
    ends = (inner.topleft, inner.bottomright) if falls else (inner.bottomleft, inner.topright)
    pygame.draw.aaline(image, colour, *ends, max(2, inset // 2))
    surface.blit(image, rect)
