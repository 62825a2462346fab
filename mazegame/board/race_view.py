"""A whole line-up's boards at once, each with its name and how far it has got."""

from math import ceil, inf
from typing import NamedTuple

from mazegame.board.board import draw_board
from mazegame.board.cast import MAKERS, Pose, draw_character
from mazegame.board.panels import draw_bar
from mazegame.board.picture import making_picture
from mazegame.board.playback import Playback
from mazegame.board.views import Look, finished_picture
from mazegame.maze.shape import Shape
from mazegame.study.race import Race
from mazegame.study.recording import Making
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import CENTRE, LABEL, RIGHT, Canvas
from mazegame.ui.theme import HIGHLIGHT, NIGHT, rgb

TILES_PER_FRAME = 60_000  # large boards take turns to be repainted
SPREAD_STAGES = 48
NAME_HEIGHT = 32
WIDE_CELL = 400  # with room for a name and a count on one line
USUAL_ASPECT = 5 / 3
FEW = 3  # so few boards stand in one line, with the note in a strip below
STRIP_HEIGHT = 260
METALS = {1: rgb(0xFFD84D), 2: rgb(0xC9D1E0), 3: rgb(0xE8A06A)}


class Show(NamedTuple):
    chosen: str = ""
    counted: bool = True  # with counts and medals
    picking: bool = False  # before the start, with a face on every board
    hop: float = 0  # of the chosen face
    in_order: bool = False  # of finishing


class RaceView:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._shown: dict[Making, tuple[int, Look | None, float]] = {}
        self.behind = False  # some board is still waiting for its turn
        self.columns = 4  # as last drawn

    def draw(self, canvas: Canvas, box: Box, playback: Playback, show: Show) -> Box:
        """Draw them all, and return the box that is left for a note."""
        self._take_turns(playback)
        race = self._race
        cells, spare = _lay_out(box, len(race.line_up), canvas.upright)
        self.columns = sum(cell.y == cells[0].y for cell in cells)
        runners, order = {runner.algorithm: runner for runner in race.runners}, list(race.line_up)
        if show.in_order:
            order.sort(key=lambda each: runners[each].length if each in runners else inf)
        for algorithm, cell in zip(order, cells, strict=False):
            # In a cell with height to spare, the name stays close to its board.
            tallest = cell.w / _aspect(race.shape) + 2 * NAME_HEIGHT + 20
            cell, chosen = cell.middle(cell.w, min(cell.h, tallest)), algorithm.id == show.chosen
            canvas.section(_draw_name, cell, canvas.words.name(algorithm.id), chosen)
            if algorithm not in runners:
                canvas.section(_draw_absence, cell, canvas.words(f"{algorithm.id}.needs"))
            elif (runner := runners[algorithm]) in self._shown:
                self._draw_runner(canvas, cell, runner, show, playback.legible)
        return spare

    def _draw_runner(
        self, canvas: Canvas, cell: Box, runner: Making, show: Show, legible: bool
    ) -> None:
        (step, look, progress), shape = self._shown[runner], runner.shape
        name, room = cell.cut_top(NAME_HEIGHT, gap=4)
        # On a wide screen height is what is scarce, so the count shares the name's line.
        wide = canvas.wide and cell.w >= WIDE_CELL
        status, room = (name, room.cut_right(84)[1]) if wide else room.cut_bottom(36)
        room = room.cut_bottom(6, gap=2)[1]
        room = room._replace(w=min(room.w, room.h * max(USUAL_ASPECT * 0.9, _aspect(shape))))
        if runner.maze and look:
            board = draw_board(canvas, room, shape, finished_picture, runner.maze, look).box
        else:
            board = draw_board(canvas, room, shape, making_picture, runner, step, legible).box
        face, chosen = MAKERS[runner.algorithm.family], runner.algorithm.id == show.chosen
        if show.picking:
            _draw_entrant(canvas, room, face, chosen, show.hop)
            return
        if not look:
            draw_bar(canvas, Box(board.x, board.bottom + 3, board.w, 6), progress)
        if not show.counted:
            return

        if wide:
            medal, corner = Box(board.right + 6, room.y, 66, room.h).middle(66, 148).rows(2, 16)
            if step < 10_000:  # a longer count needs the cell's whole width
                status = status._replace(w=status.w - 56)
        else:
            status = status._replace(y=board.bottom + 10, h=34)
            medal, rest = status.cut_left(52, gap=4)
            corner = rest.cut_left(36)[0]
        count = f"{step:,}" if wide else canvas.words("race.steps", steps=step)
        shown, colour = (count, None) if look else (f"{min(progress, 0.99):.0%}", canvas.theme.dim)
        canvas.text(status, shown, LABEL, colour, RIGHT, tabular=not look)
        if look:
            canvas.section(draw_medal, medal, self._race.place_of(runner))
        if chosen:
            draw_character(canvas, corner, face, "cheer" if look else "awake")

    def _take_turns(self, playback: Playback) -> None:
        look = playback.look
        look = look._replace(spread=int(look.spread * SPREAD_STAGES) / SPREAD_STAGES)
        early = Look(spread=1)  # until the last one is home, the others wait unadorned
        turns = max(1, TILES_PER_FRAME // self._race.shape.tile_count)
        waiting = [runner for runner in self._race.runners if runner not in self._shown]
        self.behind = False
        for runner in [*waiting, *self._shown]:
            step = min(playback.step, runner.length)
            wanted = (look if playback.finished else early) if runner.maze_at(step) else None
            if self._shown.get(runner, ())[:2] == (step, wanted):
                continue
            if turns == 0:
                self.behind = True
                return
            turns -= 1
            self._shown.pop(runner, None)  # to the back of the queue
            self._shown[runner] = step, wanted, runner.timeline.progress_at(step)


def _aspect(shape: Shape) -> float:
    *_, width, height = shape.bounds
    return width / height


def _lay_out(box: Box, count: int, upright: bool) -> tuple[list[Box], Box]:
    if count <= FEW:
        strip, rest = box.cut_bottom(STRIP_HEIGHT, gap=8)
        return (rest.rows if upright else rest.columns)(count, gap=20), strip
    cells = _cells(box, count + 2)
    spare = [cell for cell in cells[count:] if cell.y == cells[-1].y][-3:]
    return cells, spare[0]._replace(w=spare[-1].right - spare[0].x).cut_top(12)[1]


def _cells(box: Box, count: int) -> list[Box]:
    """At least this many, in the grid that gives a maze the most room."""
    grids = (box.cells(across, ceil(count / across), 20, 4) for across in range(2, count + 1))
    return max(
        grids, key=lambda cells: min(cells[0].w / USUAL_ASPECT, cells[0].h - 2 * NAME_HEIGHT)
    )


def _draw_absence(canvas: Canvas, cell: Box, reason: str) -> None:
    box = cell.cut_top(NAME_HEIGHT, gap=6)[1].cut_bottom(12)[1]
    canvas.panel(box)
    canvas.label(box.inset(16, 6), reason, CENTRE)


def _draw_name(canvas: Canvas, cell: Box, name: str, chosen: bool) -> None:
    box = cell.cut_top(NAME_HEIGHT)[0]._replace(w=cell.w + 18)  # a long name may use the gap
    if chosen:
        canvas.panel(box._replace(w=canvas.width_of(name, LABEL, bold=True) + 16), HIGHLIGHT, 8)
        box = box._replace(x=box.x + 8)
    canvas.text(box, name, LABEL, NIGHT if chosen else None, bold=True)


def _draw_entrant(canvas: Canvas, room: Box, face: str, chosen: bool, hop: float) -> None:
    box = square_at(room.centre, min(room.w, room.h) * (0.9 if chosen else 0.62))
    canvas.sprite(box, "disc", HIGHLIGHT if chosen else canvas.theme.panel)
    pose: Pose = "cheer" if chosen else "awake"
    draw_character(canvas, box.inset(box.w * 0.13), face, pose, hop * chosen)


def draw_medal(canvas: Canvas, box: Box, place: int) -> None:
    metal = METALS.get(place)
    canvas.panel(box, metal or canvas.theme.raised, radius=box.h)
    size = max(LABEL, box.h * 0.55)
    canvas.text(box, str(place), size, NIGHT if metal else None, CENTRE, bold=True)
