"""How Play looks."""

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.board.board import draw_board
from mazegame.board.cast import CHICK, MAKERS, ROBOT, Pose, draw_character, draw_on_board, idle_pose
from mazegame.board.inks import Ink
from mazegame.board.maze_view import draw_ends
from mazegame.board.party import draw_party
from mazegame.board.picture import Picture
from mazegame.board.pilot import Pilot, cheering, draw_robot, place_of, trail_picture, with_crumbs
from mazegame.board.views import glowing_picture, spread_after
from mazegame.games.levels import LEVELS, Heat
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import BODY, CENTRE, LABEL, LARGE, Canvas

SIGNS_AFTER = 0.7  # seconds of standing, where the rooms are square and so the arrows are plain
ENDING_BEAT = 0.35  # seconds between one maze lighting up and the next


def split(canvas: Canvas, area: Box) -> tuple[Box, Box, Box, Box]:
    """The places for the score, the maker, the board and the racers."""
    if canvas.upright:
        top, rest = area.cut_top(290, gap=16)
        side, room = rest.cut_bottom(400, gap=16)
        score, maker = top.columns(2, gap=40)
        return score.middle(score.w, 160), maker, room, side
    width = 320 if canvas.wide else 280
    left, rest = area.cut_left(width, gap=24)
    side, room = rest.cut_right(width, gap=30)
    return left.cut_top(160)[0], left.cut_bottom(380)[0], room, side


def draw_score(canvas: Canvas, box: Box, heats: list[Heat]) -> None:
    """A star for each race won, a disc for each other maze finished."""
    theme, (title, marks) = canvas.theme, box.cut_top(96)
    canvas.text(title, canvas.words("play.maze", number=len(heats)), 60, align=CENTRE, bold=True)
    for number, cell in enumerate(marks.middle(280, 54).columns(len(LEVELS))):
        if number >= len(heats):
            canvas.sprite(cell.inset(9), "ring", theme.raised)
        elif heats[number].won:
            canvas.sprite(cell, "star", theme.working)
        else:
            mark = "check" if heats[number].walker.arrived else "ring"
            canvas.sprite(cell.inset(9), mark, theme.working)


def draw_maker(canvas: Canvas, box: Box, algorithm: Algorithm, seconds: float, busy: bool) -> None:
    name, (face, rest) = MAKERS[algorithm.family], box.cut_top(160, gap=6)
    draw_character(
        canvas, face.inset(8), name, idle_pose(name, seconds), cheering(seconds, not busy)
    )
    made, rule = rest.rows(2)
    canvas.text(
        made, canvas.words(f"play.made.{algorithm.family}"), LABEL + 2, canvas.theme.dim, (0.5, 0.9)
    )
    canvas.text(
        rule, canvas.words(f"play.name.{algorithm.id}"), LABEL + 4, align=(0.5, 0.1), bold=True
    )


def draw_racers(canvas: Canvas, box: Box, heat: Heat, seconds: float, calm: bool) -> None:
    cells = box.columns(2) if canvas.upright else box.middle(box.w, 640).rows(2)
    for name, cell in zip((CHICK, ROBOT), cells, strict=True):
        face, label = cell.middle(cell.w, 260).cut_top(180, gap=10)
        home = name == ROBOT and heat.robot.arrived
        pose: Pose = "cheer" if home else idle_pose(name, seconds)
        draw_character(canvas, face, name, pose, cheering(seconds, calm or not home))
        if home:
            canvas.drawing(face.middle(270, 90).cut_right(90)[0], "prize_first")
        canvas.text(label, canvas.words(f"play.{name}"), LARGE, align=CENTRE, bold=True)
        key = Box(label.centre[0] - 60, label.bottom, 120, 16)  # the trail that it leaves
        if name == CHICK:
            canvas.panel(key, canvas.theme.working)
        for dot in key.columns(4) if name == ROBOT else ():
            canvas.sprite(dot, "disc", canvas.theme.candidate)


def draw_rule(canvas: Canvas, box: Box, algorithm: Algorithm) -> None:
    box = box.middle(box.w, min(box.h, 560))
    canvas.panel(box, radius=26)
    canvas.text(box.inset(18), canvas.words(f"play.how.{algorithm.id}"), BODY + 3, align=CENTRE)


def draw_verdict(canvas: Canvas, box: Box, heat: Heat) -> Box:
    """Return the room that is left for the buttons."""
    top, rest = box.cut_top(110 if canvas.upright else 270, gap=34)
    said, places = top.columns(2) if canvas.upright else top.cut_top(80)
    order = (CHICK, ROBOT) if heat.won else (ROBOT, CHICK)
    cells = places.columns(2) if canvas.upright else places.rows(2, gap=6)
    for name, prize, cell in zip(order, ("prize_first", "prize_second"), cells, strict=True):
        medal, face = cell.middle(200, 92).columns(2)
        canvas.drawing(medal, prize)
        draw_character(canvas, face, name, "cheer" if name == order[0] else "awake")
    canvas.text(
        said,
        canvas.words("play.won" if heat.won else "play.arrived"),
        LARGE,
        align=CENTRE,
        bold=True,
    )
    return rest.inset(8)


def _race_picture(heat: Heat, moves: int, robot_moves: int) -> Picture:
    return with_crumbs(trail_picture(heat.walker, moves), heat.robot, robot_moves)


def draw_race(
    canvas: Canvas, box: Box, heat: Heat, pilot: Pilot, seconds: float, calm: bool
) -> None:
    walker, robot = heat.walker, heat.robot
    board = draw_board(canvas, box, walker.shape, _race_picture, heat, walker.moves, robot.moves)
    x, y = board.centre(walker.shape.goal)
    flag = min(board.pitch * 0.8, 110)
    canvas.drawing(Box(x + flag * 0.1, y - flag * 1.05, flag, flag), "finish")
    droid = draw_robot(canvas, board, robot, seconds, calm, chick=place_of(board, walker))
    chick = pilot.draw(canvas, board)
    draw_ends(canvas, board, chick, droid)
    if not (walker.shape.tiling.squares and heat.begun) or pilot.still > SIGNS_AFTER:
        pilot.draw_signs(canvas, board)


def _goal_picture(heat: Heat, spread: float) -> Picture:
    picture = glowing_picture(heat.maze, spread)
    picture.line[heat.walker.route] = Ink.SOLUTION
    return picture


def draw_goal(canvas: Canvas, box: Box, heat: Heat, seconds: float, calm: bool) -> None:
    shape = heat.maze.layout
    board = draw_board(canvas, box, shape, _goal_picture, heat, spread_after(seconds, calm))
    goal = board.centre(shape.goal)
    draw_robot(canvas, board, heat.robot, seconds, calm, chick=goal)
    above = goal[0], goal[1] - min(board.pitch * 0.6, 80)  # it dances on the G
    draw_on_board(canvas, board, above, CHICK, "cheer", cheering(seconds, calm), share=1.2)
    draw_ends(canvas, board)
    if not calm:
        draw_party(canvas, board.box.centre, seconds)


def draw_ending(canvas: Canvas, box: Box, heats: list[Heat], seconds: float, calm: bool) -> None:
    title, rest = box.cut_top(110, gap=10)
    canvas.text(title, canvas.words("play.all_done"), 64, align=CENTRE, bold=True)
    cells = rest.cells(2, 3, 40, 20) if canvas.upright else rest.columns(len(heats), gap=20)
    for number, (heat, cell) in enumerate(zip(heats, cells, strict=False)):
        since = seconds - number * ENDING_BEAT
        faces, room = cell.middle(cell.w, min(cell.h, cell.w + 140)).cut_bottom(110, gap=20)
        draw_board(
            canvas, room, heat.maze.layout, glowing_picture, heat.maze, spread_after(since, calm)
        )
        maker, prize = faces.middle(230, faces.h).columns(2, gap=10)
        name = MAKERS[BY_ID[heat.maze.algorithm].family]
        draw_character(canvas, maker, name, "cheer", cheering(since, calm))
        mark, side = ("star", 96) if heat.won else ("check", 64)
        canvas.sprite(square_at(prize.centre, side), mark, canvas.theme.working)
    for spare in cells[len(heats) :]:
        draw_character(canvas, spare.inset(70), CHICK, "cheer", cheering(seconds, calm))
    if not calm:
        draw_party(canvas, rest.centre, seconds)
