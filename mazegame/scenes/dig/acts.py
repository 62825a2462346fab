"""The things to do in Dig. Each ends in a maze that is shown off."""

from mazegame import solvers
from mazegame.board.board import draw_board
from mazegame.board.cast import CHICK, ROBOT, draw_on_board
from mazegame.board.inks import Ink
from mazegame.board.maze_view import draw_ends
from mazegame.board.party import draw_party
from mazegame.board.picture import Picture, walls_picture
from mazegame.board.pilot import Pilot, cheering, draw_robot, trail_picture, with_crumbs
from mazegame.board.views import glowing_picture, spread_after
from mazegame.games.robot import Robot
from mazegame.games.walker import Walker
from mazegame.maze.maze import Maze
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, Canvas

MOLE = "mole"
FINDERS = {"walked": CHICK, "solved": ROBOT}
ROBOT_ROOMS_PER_SECOND = 4
ARRIVAL_SECONDS = 0.8


class Act:
    can_carry_on = False  # the mole can do the rest by itself

    @property
    def line(self) -> str:
        """The entry under `dig` that says what is going on."""
        raise NotImplementedError

    def steer(self, action: Action) -> None: ...

    def hold(self, action: Action, seconds: float) -> None: ...

    def carry_on(self, by_itself: bool) -> None: ...

    def update(self, dt: float) -> "Made | None":
        return None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        raise NotImplementedError


def _made_picture(maze: Maze, spread: float, solved: bool) -> Picture:
    picture = glowing_picture(maze, spread)
    if solved:
        picture.line[maze.flood.tiles] = Ink.SOLUTION
    return picture


class Made(Act):
    def __init__(self, maze: Maze, how: str, calm: bool) -> None:
        self.maze, self.how, self._calm = maze, how, calm

    @property
    def line(self) -> str:
        return f"{self.how}.title"

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        said, room = box.cut_top(110 if canvas.upright else 50, gap=16)
        canvas.text(said, canvas.words(f"dig.{self.how}.text"), BODY + 3, align=CENTRE)
        spread = spread_after(seconds, self._calm)
        solved = self.how in FINDERS
        board = draw_board(canvas, room, self.maze.layout, _made_picture, self.maze, spread, solved)
        if solved:
            x, y = board.centre(board.shape.goal)
            hop = cheering(seconds, self._calm)
            draw_on_board(
                canvas, board, (x, y - board.pitch * 0.6), FINDERS[self.how], "cheer", hop
            )
        draw_ends(canvas, board)
        if not self._calm:
            draw_party(canvas, board.box.centre, seconds)


def with_counter(canvas: Canvas, box: Box, left: int, rooms: int) -> tuple[Box, Box]:
    """Show how many rooms are left. Return the board's place, and a spare one beside it."""
    if canvas.upright:
        side, room = box.cut_bottom(300, gap=20)
        spare, counter, _ = side.columns(3)
    else:
        side, room = box.cut_right(170, gap=20)
        room, counter, spare = room.cut_left(190 * canvas.wide)[1], side, side.cut_top(200)[0]
    label, number = counter.middle(counter.w, 160).cut_top(44)
    canvas.text(label, canvas.words("dig.left"), BODY, canvas.theme.dim, CENTRE)
    canvas.text(number, str(left), 104, align=CENTRE, bold=True, tabular=True)
    rock = Box(counter.centre[0] - 70, number.bottom + 8, 140, 26)  # it shrinks as it is dug
    canvas.panel(rock.inset(-4), canvas.theme.wall, radius=8)
    canvas.panel(rock, canvas.theme.floor, radius=4)
    canvas.panel(rock.cut_right(round(rock.w * left / rooms))[0], canvas.theme.wall, radius=0)
    return room, spare


class Walking(Act):
    def __init__(self, maze: Maze, calm: bool) -> None:
        self.walker, self._calm = Walker(maze), calm
        self.pilot = Pilot(self.walker, calm)

    @property
    def line(self) -> str:
        return "walk"

    def steer(self, action: Action) -> None:
        self.pilot.act(action)

    def hold(self, action: Action, seconds: float) -> None:
        self.pilot.hold(action, seconds)

    def update(self, dt: float) -> Made | None:
        self.pilot.update(dt)
        finished = self.walker.arrived and self.pilot.still > ARRIVAL_SECONDS
        return Made(self.walker.maze, "walked", self._calm) if finished else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        walker = self.walker
        board = draw_board(canvas, box, walker.shape, trail_picture, walker, walker.moves)
        draw_ends(canvas, board, self.pilot.draw(canvas, board))
        self.pilot.draw_signs(canvas, board)


def _robot_picture(maze: Maze, robot: Robot, moves: int) -> Picture:
    return with_crumbs(walls_picture(maze), robot, moves)


class Sending(Act):
    def __init__(self, maze: Maze, calm: bool) -> None:
        solver, self._maze, self._calm = solvers.BY_ID["right-hand"], maze, calm
        self.robot = Robot(solver, maze, len(solver.walk(maze)) / ROBOT_ROOMS_PER_SECOND)
        self._since_arrival = 0.0

    @property
    def line(self) -> str:
        return "robot"

    def update(self, dt: float) -> Made | None:
        self.robot.update(dt)
        if self.robot.arrived:
            self._since_arrival += dt
        finished = self._since_arrival > ARRIVAL_SECONDS
        return Made(self._maze, "solved", self._calm) if finished else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        robot = self.robot
        board = draw_board(canvas, box, robot.shape, _robot_picture, self._maze, robot, robot.moves)
        draw_ends(canvas, board, draw_robot(canvas, board, robot, seconds, self._calm))
