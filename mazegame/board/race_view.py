"""A whole line-up's boards at once, each with its name and how far it has got."""

from math import ceil

from mazegame.board.board import draw_board
from mazegame.board.panels import draw_bar
from mazegame.board.picture import making_picture
from mazegame.board.playback import Playback
from mazegame.board.views import Look, finished_picture
from mazegame.content.words import Words
from mazegame.maze.shape import Shape
from mazegame.study.race import Race
from mazegame.study.recording import Making
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, LABEL, RIGHT, Canvas
from mazegame.ui.theme import HIGHLIGHT, NIGHT

TILES_PER_FRAME = 60_000  # large boards take turns to be repainted
SPREAD_STAGES = 48
NAME_HEIGHT = 32
USUAL_ASPECT = 5 / 3


class RaceView:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._shown: dict[Making, tuple[int, Look | None, float]] = {}
        self.behind = False  # some board is still waiting for its turn

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        playback: Playback,
        words: Words,
        chosen: str = "",
        counted: bool = True,
    ) -> Box:
        """Draw them all, and return two spare cells as one box."""
        self._take_turns(playback)
        line_up, cells = self._race.line_up, _cells(box, len(self._race.line_up) + 2)
        runners = {runner.algorithm: runner for runner in self._race.runners}
        for algorithm, cell in zip(line_up, cells, strict=False):
            # In a cell with height to spare, the name stays close to its board.
            tallest = cell.w / _aspect(self._race.shape) + 2 * NAME_HEIGHT + 20
            cell = cell.middle(cell.w, min(cell.h, tallest))
            canvas.section(_draw_name, cell, words.name(algorithm.id), algorithm.id == chosen)
            if algorithm not in runners:
                canvas.section(_draw_absence, cell, words(f"{algorithm.id}.needs"))
            elif (runner := runners[algorithm]) in self._shown:
                _draw_runner(canvas, cell, runner, counted, *self._shown[runner])
        return cells[-2]._replace(w=cells[-1].right - cells[-2].x).cut_top(12)[1]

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
    box = cell.cut_top(NAME_HEIGHT)[0]
    if chosen:
        canvas.panel(box._replace(w=canvas.width_of(name, LABEL, bold=True) + 16), HIGHLIGHT, 8)
        box = box._replace(x=box.x + 8)
    canvas.text(box, name, LABEL, NIGHT if chosen else None, bold=True)


def _draw_runner(
    canvas: Canvas,
    cell: Box,
    runner: Making,
    counted: bool,
    step: int,
    look: Look | None,
    progress: float,
) -> None:
    name, room = cell.cut_top(NAME_HEIGHT, gap=2)
    # On a wide screen height is what is scarce, so the count shares the name's line.
    status, room = (name, room) if canvas.wide else room.cut_bottom(NAME_HEIGHT)
    bar, room = room.cut_bottom(6, gap=2)
    shape = runner.shape
    room = room._replace(w=min(room.w, room.h * max(USUAL_ASPECT * 0.9, _aspect(shape))))
    if runner.maze and look:
        board = draw_board(canvas, room, shape, finished_picture, runner.maze, look).box
        shown = f"{step:,}" if canvas.wide else canvas.words("race.steps", steps=step)
    else:
        board = draw_board(canvas, room, shape, making_picture, runner, step).box
        draw_bar(canvas, bar._replace(x=board.x, y=board.bottom + 3, w=board.w), progress)
        shown = f"{min(progress, 0.99):.0%}"
    if not counted:
        return
    if not canvas.wide:
        status = status._replace(y=board.bottom + 10)
    elif step < 10_000:  # a longer count needs the cell's whole width
        status = status._replace(w=max(board.right - status.x, status.w - 56))
    canvas.text(status, shown, LABEL, None if look else canvas.theme.dim, RIGHT, tabular=not look)
