"""The things to do in Dig. Each ends in a maze that is shown off."""

from math import cos, pi, sin

from mazegame import solvers
from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import CHICK, ROBOT, draw_on_board, idle_pose
from mazegame.board.inks import Ink
from mazegame.board.maze_view import draw_end, draw_ends, mark_at
from mazegame.board.party import draw_earth, draw_party
from mazegame.board.picture import Picture, tiles_picture, walls_picture
from mazegame.board.pilot import (
    BUMP_SECONDS,
    Pilot,
    cheering,
    draw_robot,
    trail_picture,
    with_crumbs,
)
from mazegame.board.signs import ARROW_OF, draw_signs
from mazegame.board.strokes import draw_stroke
from mazegame.board.views import glowing_picture, spread_after
from mazegame.games.coin import CoinToss
from mazegame.games.digger import Digger
from mazegame.games.robot import Robot
from mazegame.games.walker import Walker
from mazegame.maze.geometry import Stroke
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, PATH, ROCK
from mazegame.ui.actions import Action
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import BODY, CENTRE, Canvas
from mazegame.ui.sprites import paint_drawing

MOLE = "mole"
FINDERS = {"walked": CHICK, "solved": ROBOT}
REFUSAL_SECONDS, LOOP_DRAWING_SECONDS = 2.5, 0.5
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


def _with_counter(canvas: Canvas, box: Box, left: int, rooms: int) -> tuple[Box, Box]:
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


def _dug_picture(digger: Digger, steps: int, heading: int | None) -> Picture:
    """The way ahead is open already, and the line behind is gone as soon as it is left."""
    tiles = digger.tiles.copy()
    if heading:
        left_behind = heading if tiles[heading] == ROCK else digger.room
        tiles[[digger.shape.door(digger.room, heading), left_behind]] = FLOOR
    return tiles_picture(digger.shape, tiles)


class Digging(Act):
    can_carry_on = True

    def __init__(self, shape: Shape, seed: int, calm: bool) -> None:
        self.digger, self._calm = Digger(shape, seed), calm
        self.pilot = Pilot(self.digger, calm, MOLE)

    @property
    def loop(self) -> list[int]:
        """The one that it has just refused to make."""
        refused = self.pilot.since_bump < REFUSAL_SECONDS
        return self.digger.loop_toward(self.pilot.bumped) if refused else []

    @property
    def line(self) -> str:
        if not self.digger.rooms_left:
            return "all_dug"
        if self.digger.by_itself:
            return "by_itself"
        return "stuck" if self.digger.stuck else "loop" if self.loop else "onward"

    def steer(self, action: Action) -> None:
        if not self.pilot.act(action) and action is Action.PLAY:
            self.carry_on(not self.digger.by_itself)

    def hold(self, action: Action, seconds: float) -> None:
        self.pilot.hold(action, seconds)

    def carry_on(self, by_itself: bool) -> None:
        self.digger.by_itself = by_itself

    def update(self, dt: float) -> Made | None:
        self.pilot.update(dt)
        return Made(self.digger.maze(), "dug", self._calm) if self.digger.arrived else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        digger, shape = self.digger, self.digger.shape
        room, _ = _with_counter(canvas, box, digger.rooms_left, len(shape.rooms))
        board = draw_board(canvas, room, shape, _dug_picture, digger, digger.steps, digger.heading)
        digging = digger.heading and digger.tiles[digger.heading] != PATH
        if digger.heading:
            ends, share = (digger.room, digger.heading), digger.share
            for stroke in board.way(*ends, share) if digging else board.way(*ends[::-1], 1 - share):
                draw_stroke(canvas, stroke, board.line, canvas.theme.working)
        if loop := self.loop:
            self._draw_loop(canvas, board, loop)
        if digger.room != shape.start or digger.heading:
            draw_end(canvas, mark_at(board, board.centre(shape.start), 0.55), "start")
        place = self.pilot.draw(canvas, board)
        if digging and not self._calm:
            draw_earth(canvas, place, board.pitch, digger.share, digger.steps)
        if self.pilot.since_bump < REFUSAL_SECONDS and (
            refused := digger.dug_toward(self.pilot.bumped)
        ):
            gap = square_at(board.centre(shape.door(digger.room, refused)), board.pitch * 0.42)
            canvas.sprite(gap, "disc", canvas.theme.text)
            canvas.sprite(gap.inset(gap.w * 0.18), "cross", canvas.theme.background)
        if digger.stuck and digger.rooms_left:
            corner = place[0] + board.pitch * 0.42, place[1] - board.pitch * 0.42
            canvas.drawing(square_at(corner, board.pitch * 0.45), "turn_back")
        if not digger.moves_itself:
            self.pilot.draw_signs(canvas, board)

    def _draw_loop(self, canvas: Canvas, board: Placement, loop: list[int]) -> None:
        """A thick line runs from the mole, all the way round, and back to it through the wall."""
        share = 1 if self._calm else self.pilot.since_bump / LOOP_DRAWING_SECONDS
        ring = list(zip(loop, [*loop[1:], loop[0]], strict=True))[: 1 + int(len(loop) * share)]
        for width, colour in ((1.9, canvas.theme.text), (1.4, canvas.theme.goal)):
            for stroke in (stroke for ends in ring for stroke in board.way(*ends)):
                draw_stroke(canvas, stroke, board.line * width, colour)


def _tossed_picture(toss: CoinToss, done: int) -> Picture:
    picture = tiles_picture(toss.shape, toss.tiles)
    if toss.last:  # the way just dug
        room = toss.shape.rooms[done - 1]
        up, left, _, _ = toss.shape.edges_round(room)
        picture.line[[room, up if toss.last[1] else left]] = Ink.WORKING
    return picture


class Tossing(Act):
    can_carry_on = True

    def __init__(self, shape: Shape, seed: int, calm: bool) -> None:
        self.toss, self._calm = CoinToss(shape, seed), calm
        self._since_refusal = BUMP_SECONDS

    @property
    def line(self) -> str:
        return "coin"

    def steer(self, action: Action) -> None:
        if action is Action.PLAY:
            self.carry_on(not self.toss.by_itself)
        elif action in ARROW_OF and not self.toss.wish(ARROW_OF[action]):
            self._since_refusal = 0

    def carry_on(self, by_itself: bool) -> None:
        self.toss.by_itself = by_itself

    def update(self, dt: float) -> Made | None:
        self.toss.update(dt)
        self._since_refusal += dt
        finished = not self.toss.rooms_left and self.toss.share == 1
        return Made(self.toss.maze(), "tossed", self._calm) if finished else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        toss, share = self.toss, 1 if self._calm else self.toss.share
        room, spare = _with_counter(canvas, box, toss.rooms_left, len(toss.shape.rooms))
        board = draw_board(canvas, room, toss.shape, _tossed_picture, toss, toss.done)
        before = board.centre(toss.shape.rooms[max(0, toss.done - 1)])
        # First it digs through the chosen wall, and then it hops on to the next room.
        digging, hop = min(1, share * 2), max(0, share * 2 - 1)
        place = Stroke(before, board.centre(toss.room)).at(hop)
        if toss.last and digging < 1:
            reach = board.pitch * 0.5 * sin(pi * digging)
            place = before[0] + toss.last[0] * reach, before[1] + toss.last[1] * reach
            draw_earth(canvas, place, board.pitch, digging, toss.done)
        pose = "wince" if self._since_refusal < BUMP_SECONDS else idle_pose(MOLE, seconds)
        draw_on_board(canvas, board, place, MOLE, pose, hop % 1, share=0.84)
        if toss.rooms_left and share == 1 and len(options := toss.options()) == 2:
            draw_signs(canvas, board, toss.room, {way: (a,) for a, way in options.items()})

        canvas.add(paint_drawing, spare.middle(max(12, 140 * abs(cos(pi * share))), 140), "be_coin")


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
        self._since_arrival += dt * self.robot.arrived
        finished = self._since_arrival > ARRIVAL_SECONDS
        return Made(self._maze, "solved", self._calm) if finished else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        robot = self.robot
        board = draw_board(canvas, box, robot.shape, _robot_picture, self._maze, robot, robot.moves)
        draw_ends(canvas, board, draw_robot(canvas, board, robot, seconds, self._calm))
