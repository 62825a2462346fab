"""Every solver on the same maze, side by side, and what the robot makes of it."""

from math import ceil

from mazegame.board.cast import ROBOT, draw_character
from mazegame.board.panels import draw_waiting
from mazegame.board.playback import Playback
from mazegame.board.slider import draw_slider
from mazegame.board.solver_view import Stage, draw_solving
from mazegame.scenes.solve.sentences import about_them_all, fewest_moves
from mazegame.solvers.solver import looked_at
from mazegame.study.contest import Contest
from mazegame.study.solving import Solving
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, LABEL, LEFT, RIGHT, TOP_LEFT, Canvas

TILES_PER_FRAME = 60_000  # large boards take turns to be repainted
ROUTE_STAGES = 30
LINE = 42
FIGURE_WIDTH = 150


class Together:
    def __init__(self) -> None:
        self._shown: dict[Solving, tuple[Stage, int]] = {}  # and the rooms looked at by then
        self.behind = False  # some board is still waiting for its turn

    def draw(
        self,
        canvas: Canvas,
        area: Box,
        contest: Contest,
        playback: Playback,
        stages: dict[Solving, Stage],
        named: tuple[str, str],
    ) -> None:
        slider, grid = area.cut_bottom(40, gap=10)
        if canvas.upright:
            seed, grid = grid.cut_top(34, gap=6)
        else:
            seed, slider = slider.cut_right(canvas.width_of(named[1], LABEL), gap=36)
        canvas.label(seed, named[1], RIGHT)
        draw_slider(canvas, slider, playback)
        if stages:
            self.draw_boards(canvas, grid, stages, named[0])
        else:
            draw_waiting(canvas, grid, contest.making.share_ready)

    def draw_boards(
        self, canvas: Canvas, grid: Box, stages: dict[Solving, Stage], maze: str
    ) -> None:
        self._take_turns(stages)
        columns = 2 if canvas.upright else 3
        cells = grid.cells(columns, ceil((len(stages) + 1) / columns), across=18, down=16)
        for runner, cell in zip(stages, cells, strict=False):
            canvas.panel(cell)
            if runner in self._shown:
                _draw_runner(canvas, cell.inset(16, 8), runner, *self._shown[runner])
        sentence = about_them_all(canvas.words, stages)
        finished = all(runner.ended_by(stage.step) for runner, stage in stages.items())
        canvas.section(_draw_verdict, cells[-1], sentence, maze, finished)

    def _take_turns(self, stages: dict[Solving, Stage]) -> None:
        wanted = {runner: _coarse(stage) for runner, stage in stages.items()}
        in_line = [runner for runner in wanted if runner not in self._shown]
        in_line += [runner for runner, (stage, _) in self._shown.items() if stage != wanted[runner]]
        turns = max(1, TILES_PER_FRAME // next(iter(stages)).shape.tile_count)
        self.behind = len(in_line) > turns
        for runner in in_line[:turns]:
            self._shown.pop(runner, None)  # to the back of the line
            tiles = runner.timeline.tiles_at(wanted[runner].step)
            self._shown[runner] = wanted[runner], looked_at(runner.shape, tiles)


def _coarse(stage: Stage) -> Stage:
    route, shortest = (int(s * ROUTE_STAGES) / ROUTE_STAGES for s in (stage.route, stage.shortest))
    return stage._replace(route=route, shortest=shortest)


def _draw_runner(canvas: Canvas, box: Box, runner: Solving, stage: Stage, rooms: int) -> None:
    """The figures go beside the board or below it, whichever leaves the board larger."""
    words, theme = canvas.words, canvas.theme
    name, rest = box.cut_top(LINE)
    outcome, room = rest.cut_bottom(LINE + 6, gap=4)
    column, beside = rest.cut_left(FIGURE_WIDTH, gap=8)
    count, unit = f"{rooms:,}", words("solve.looked" if runner.solver.searches else "solve.filled")
    if runner.shape.pitch_within(beside.w, beside.h) > runner.shape.pitch_within(room.w, room.h):
        room, outcome = beside, name
        number, label = column.middle(column.w, 96).cut_top(58, gap=4)
        size = 52 if len(runner.shape.rooms) < 1000 else BODY
    else:
        size, widest = 38, f"{len(runner.shape.rooms):,}"
        if canvas.upright or len(widest) > 3 or not canvas.wide:
            figures, room = room.cut_bottom(LINE)
        else:
            figures = outcome
        number, label = figures.cut_left(canvas.width_of(count, size, bold=True, tabular=True), 10)
    canvas.text(name, words.name(runner.solver.id), bold=True)
    canvas.text(number, count, size, bold=True, tabular=True)
    canvas.label(label, unit)
    draw_solving(canvas, room, runner, stage, theme.panel)
    if runner.ended_by(stage.step):
        beside_another = outcome is name or outcome.y == number.y
        canvas.section(_draw_outcome, outcome, runner, RIGHT if beside_another else LEFT)


def _draw_outcome(canvas: Canvas, box: Box, runner: Solving, align: tuple[float, float]) -> None:
    words, theme, size = canvas.words, canvas.theme, LABEL + 4
    text = words(
        f"{runner.solver.id}.no_route" if runner.moves is None else "solve.moves",
        moves=runner.moves,
    )
    if runner.moves is None or runner.moves == fewest_moves(runner):
        cut = box.cut_right if align == RIGHT else box.cut_left
        width = canvas.width_of(text, size, bold=True)
        sign, box = cut(width + 42)[0].cut_right(34, gap=8)
        canvas.sprite(sign, *(("star", theme.working) if runner.moves else ("cross", theme.goal)))
    canvas.text(box, text, size, align=align, bold=True)


def _draw_verdict(canvas: Canvas, cell: Box, sentence: str, named: str, finished: bool) -> None:
    top, rest = cell.inset(8, 0).cut_top(100 if canvas.wide else 76, gap=10)
    face, maze = top.cut_left(top.h, gap=14)
    draw_character(canvas, face, ROBOT)
    canvas.label(maze, canvas.words("solve.maze_by", name=named))
    if finished:
        key, rest = rest.cut_bottom(34)
        star, text = key.cut_left(28, gap=8)
        canvas.sprite(star, "star", canvas.theme.working)
        canvas.label(text, canvas.words("solve.star"))
    canvas.text(rest, sentence, align=TOP_LEFT)
