"""Ten boards at once, each with its name and how far it has got."""

from mazegame.board.panels import draw_bar
from mazegame.board.picture import making_picture
from mazegame.board.playback import Playback
from mazegame.board.views import Look, finished_picture
from mazegame.content.words import Words
from mazegame.study.race import Race
from mazegame.study.recording import Recording
from mazegame.ui.box import Box
from mazegame.ui.canvas import LABEL, RIGHT, Canvas
from mazegame.ui.theme import HIGHLIGHT, NIGHT

TILES_PER_FRAME = 60_000  # large boards take turns to be repainted
SPREAD_STAGES = 48
NAME_HEIGHT = 32


class RaceView:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._shown: dict[Recording, tuple[int, Look | None, float]] = {}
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
        """Draw the ten, and return the two spare cells as one box."""
        self._take_turns(playback)
        cells = box.cells(*((3, 4) if canvas.upright else (4, 3)), across=20, down=4)
        width, height = self._race.size
        for runner, cell in zip(self._race.runners, cells, strict=False):
            # In a cell with height to spare, the name stays close to its board.
            cell = cell.middle(cell.w, min(cell.h, cell.w * height / width + 2 * NAME_HEIGHT + 20))
            if runner in self._shown:
                algorithm = runner.algorithm.id
                canvas.section(_draw_name, cell, words.name(algorithm), algorithm == chosen)
                _draw_runner(canvas, cell, runner, counted, *self._shown[runner])
        return cells[-2]._replace(w=cells[-1].right - cells[-2].x).cut_top(12)[1]

    def _take_turns(self, playback: Playback) -> None:
        look = playback.look
        look = look._replace(spread=int(look.spread * SPREAD_STAGES) / SPREAD_STAGES)
        early = Look(spread=1)  # until the last one is home, the others wait unadorned
        grid = self._race.runners[0].grid
        turns = max(1, TILES_PER_FRAME // (grid.rows * grid.columns))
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


def _draw_name(canvas: Canvas, cell: Box, name: str, chosen: bool) -> None:
    box = cell.cut_top(NAME_HEIGHT)[0]
    if chosen:
        canvas.panel(box._replace(w=canvas.width_of(name, LABEL, bold=True) + 16), HIGHLIGHT, 8)
        box = box._replace(x=box.x + 8)
    canvas.text(box, name, LABEL, NIGHT if chosen else None, bold=True)


def _draw_runner(
    canvas: Canvas,
    cell: Box,
    runner: Recording,
    counted: bool,
    step: int,
    look: Look | None,
    progress: float,
) -> None:
    name, room = cell.cut_top(NAME_HEIGHT, gap=2)
    # On a wide screen height is what is scarce, so the count shares the name's line.
    status, room = (name, room) if canvas.wide else room.cut_bottom(NAME_HEIGHT)
    bar, room = room.cut_bottom(6, gap=2)
    room = room._replace(w=min(room.w, room.h * runner.grid.columns / runner.grid.rows))
    if runner.maze and look:
        board = canvas.board(room, finished_picture, runner.maze, look).box
        shown = f"{step:,}" if canvas.wide else canvas.words("race.steps", steps=step)
    else:
        board = canvas.board(room, making_picture, runner, step).box
        draw_bar(canvas, bar._replace(x=board.x, y=board.bottom + 3, w=board.w), progress)
        shown = f"{min(progress, 0.99):.0%}"
    if not counted:
        return
    if not canvas.wide:
        status = status._replace(y=board.bottom + 10)
    elif step < 10_000:  # a longer count needs the cell's whole width
        status = status._replace(w=max(board.right - status.x, status.w - 56))
    canvas.text(status, shown, LABEL, None if look else canvas.theme.dim, RIGHT, tabular=not look)
