"""One solver, with every step explained and its working state on show."""

from mazegame.board import panels
from mazegame.board.board import Placement
from mazegame.board.desk import draw_counts, lay_out
from mazegame.board.legend import draw_legend
from mazegame.board.playback import Playback
from mazegame.board.slider import draw_slider
from mazegame.board.solver_view import Stage, draw_solving
from mazegame.maze.step import FILLED, PATH, SEEN, TOUCHED, WAITING
from mazegame.maze.timeline import Moment
from mazegame.scenes.solve import listing
from mazegame.scenes.solve.sentences import about_a_step, fewest_moves
from mazegame.study.contest import Contest
from mazegame.study.solving import Solving
from mazegame.ui.box import Box
from mazegame.ui.canvas import RIGHT, Canvas

MOST_OF_A_STACK = 12  # rooms that wear their numbers: all of a long one would bury the maze
MARK_OF = {TOUCHED: "touched", SEEN: "seen", FILLED: "filled", PATH: "way", WAITING: "waiting"}


def draw_single(
    canvas: Canvas,
    area: Box,
    contest: Contest,
    playback: Playback,
    stages: dict[Solving, Stage],
    named: tuple[str, str],
    fast: bool,
) -> None:
    (solver,), words = contest.solvers, canvas.words
    desk = lay_out(canvas, area, contest.making.shape, named[1])
    if not stages or playback.waiting:
        panels.draw_waiting(canvas, desk.board, contest.making.share_ready)
        canvas.section(panels.draw_rule, desk.rule, solver, None, "")
        draw_slider(canvas, desk.slider, playback)
        return
    ((solving, stage),) = stages.items()
    moment, ended = solving.timeline.at(stage.step), solving.ended_by(stage.step)
    _draw_board(canvas, desk.board, solving, stage, moment, fast)
    canvas.text(desk.sentence, about_a_step(words, solving, moment, stage, fast))
    draw_slider(canvas, desk.slider, playback, solving.curve)
    lit = None if fast else solver.rule_lines.get(moment.kind)
    if ended and solver.closing_line:
        lit = solver.closing_line
    if not (ended and desk.is_compact):
        canvas.section(panels.draw_rule, desk.rule, solver, lit, "")
    draw_counts(canvas, desk.counts, solver, moment)
    if ended or not desk.is_compact:
        canvas.section(_draw_result, desk.figures, solving, ended, named[0])
    canvas.section(draw_legend, desk.legend, _marks(solving, stage, moment, playback.playing))


def _draw_board(
    canvas: Canvas, box: Box, solving: Solving, stage: Stage, moment: Moment, fast: bool
) -> None:
    if not (memory := solving.solver.memory):
        draw_solving(canvas, box, solving, stage)
        return
    beside, box = listing.cut_list(box, solving.shape, memory)
    entries = solving.listed(moment, listing.MOST_CHIPS)
    chips = listing.draw_list(canvas, beside, memory, entries, len(solving.on_the_list(moment)))
    board = draw_numbered(canvas, box, solving, stage)
    if entries and not (fast or solving.ended_by(stage.step) or listing.is_tagged(board)):
        listing.draw_pointer(canvas, board, entries[0].room, chips[0])


def draw_numbered(canvas: Canvas, box: Box, solving: Solving, stage: Stage) -> Placement:
    """The board, with numbers on the rooms that are on the solver's list, if they fit."""
    board, solver = draw_solving(canvas, box, solving, stage), solving.solver
    if solver.memory and listing.is_tagged(board) and not solving.ended_by(stage.step):
        moment, under_the_robot = solving.timeline.at(stage.step), []
        if solver.walks:
            left = solving.timeline.focus_at(max(0, stage.step - (stage.glide < 1)))
            under_the_robot = [left, moment.focus]
        entries = solving.listed(moment, MOST_OF_A_STACK if solver.walks else None)
        listing.draw_tags(canvas, board, entries, under_the_robot)
    return board


def _draw_result(canvas: Canvas, box: Box, solving: Solving, ended: bool, maze: str) -> None:
    words = canvas.words
    route = shortest = words("common.none")
    if ended:
        found = "solve.moves" if solving.route else f"{solving.solver.id}.no_route"
        route = words(found, moves=solving.moves)
        shortest = words("solve.moves", moves=fewest_moves(solving))
    canvas.panel(box)
    top, *rows = box.inset(22, 8).rows(3)
    canvas.label(top, words("solve.maze"))
    canvas.label(top, maze, RIGHT)
    for row, name, value in zip(rows, ("route", "shortest"), (route, shortest), strict=True):
        canvas.label(row, words(f"solve.{name}"))
        canvas.text(row, value, colour=None if ended else canvas.theme.dim, align=RIGHT, bold=ended)


def _marks(solving: Solving, stage: Stage, moment: Moment, playing: bool) -> tuple[str, ...]:
    """What is on the board. While it plays, marks that come and go keep their place."""
    if stage.step == 0 and solving.maze.loops and not solving.ended_by(0):
        return "new_door", "start", "goal"
    states = {state for state in MARK_OF if state in moment.tiles}
    states |= solving.timeline.states if playing and stage.step else set()
    states |= {SEEN} if PATH in states else set()
    marks = [mark for state, mark in MARK_OF.items() if state in states]
    if not solving.ended_by(stage.step):
        if stage.step and not solving.solver.walks:
            marks.append("in_hand")
        return *marks, "start", "goal"
    marks = [mark for mark in marks if mark != "way"]
    if solving.route:
        marks.append("route")
    elif solving.solver.walks:
        marks.append("goals_wall")
    else:
        marks.append("left")
    if stage.shortest:
        marks.append("shortest")
    return *marks, "start", "goal"
