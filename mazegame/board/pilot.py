"""A character that the visitor steers, and the robot that steers itself."""

from math import dist, pi, sin

from mazegame.board.board import Placement
from mazegame.board.cast import CHICK, ROBOT, Pose, draw_on_board, idle_pose
from mazegame.board.inks import Ink
from mazegame.board.picture import Badge, Picture, walls_picture
from mazegame.board.signs import ARROW_OF, draw_signs
from mazegame.games.mover import Mover
from mazegame.games.robot import Robot
from mazegame.games.steering import Arrow
from mazegame.games.walker import Walker
from mazegame.maze.geometry import Point
from mazegame.ui.actions import Action
from mazegame.ui.canvas import Canvas

HELD_SECONDS = 0.19  # a shorter press is a tap, and moves one room
BUMP_SECONDS = 0.3
HOP_SECONDS = 0.55
LARGEST_MOVER = 96  # units. A larger face on the move would count as flashing


def place_of(board: Placement, someone: Mover | Robot) -> Point:
    if someone.heading:
        return board.way(someone.room, someone.heading, someone.share)[-1].end
    return board.centre(someone.room)


def mover_share(board: Placement) -> float:
    return min(0.84, LARGEST_MOVER / board.pitch)


def cheering(seconds: float, calm: bool) -> float:
    """How far through one of many jumps for joy."""
    return 0 if calm else seconds / HOP_SECONDS % 1


class Pilot:
    """Takes the arrows to a mover, and shows what comes of them."""

    def __init__(self, mover: Mover, calm: bool, name: str = CHICK) -> None:
        self.mover, self._calm, self._name = mover, calm, name
        self.still = 0.0  # seconds since it last moved
        self.bumped: Arrow = (0, 0)
        self.since_bump = float("inf")
        self._held: list[Arrow] = []

    def act(self, action: Action) -> bool:
        """False if it is no arrow."""
        if action in ARROW_OF:
            self.mover.wish(ARROW_OF[action])
        return action in ARROW_OF

    def hold(self, action: Action, seconds: float) -> None:
        if action in ARROW_OF and seconds > HELD_SECONDS:
            self._held.append(ARROW_OF[action])

    def update(self, dt: float) -> bool:
        """True if it looks different now, blinking aside."""
        mover, held, self._held = self.mover, self._held, []
        changed = mover.update(dt, held) or self.since_bump < BUMP_SECONDS
        self.since_bump += dt
        self.still = 0 if mover.heading else self.still + dt
        if mover.blocked:
            self.bumped, self.since_bump, mover.blocked = mover.blocked, 0, None
        if mover.heading:
            self.since_bump = float("inf")
        return changed

    def draw(self, canvas: Canvas, board: Placement, lively: bool = True) -> Point:
        """Say where it is. One that is not `lively` keeps still between keys."""
        mover, (x, y) = self.mover, place_of(board, self.mover)
        pose: Pose = idle_pose(self._name, self.still) if lively and self.still else "awake"
        hop = 0 if self._calm or mover.moves_itself else mover.share
        if mover.arrived:
            pose, hop = "cheer", cheering(self.still, self._calm or not lively)
        elif self.since_bump < BUMP_SECONDS:
            reach = (
                0 if self._calm else 0.14 * board.pitch * sin(pi * self.since_bump / BUMP_SECONDS)
            )
            pose, x, y = "wince", x + self.bumped[0] * reach, y + self.bumped[1] * reach
        elif mover.choosing:  # it has heard the first of two arrows
            x, y = (
                x + mover.choosing[0] * board.pitch * 0.22,
                y + mover.choosing[1] * board.pitch * 0.22,
            )
        draw_on_board(canvas, board, (x, y), self._name, pose, hop, mover_share(board))
        return x, y

    def draw_signs(self, canvas: Canvas, board: Placement) -> None:
        mover = self.mover
        if mover.heading or mover.arrived:
            return
        ways = mover.ways(mover.room)
        keys = ways.signs()
        if mover.choosing:
            keys = {way: (arrow,) for arrow, way in ways.choices(mover.choosing).items()}
        draw_signs(canvas, board, mover.room, keys)


def draw_robot(
    canvas: Canvas,
    board: Placement,
    robot: Robot,
    seconds: float,
    calm: bool,
    chick: Point | None = None,
) -> Point:
    """Near the chick it steps aside, so that both are seen."""
    x, y = place_of(board, robot)
    aside = max(0, 1 - dist(chick, (x, y)) / (0.8 * board.pitch)) if chick else 0
    x, y = x + aside * 0.34 * board.pitch, y - aside * 0.3 * board.pitch
    pose: Pose = "cheer" if robot.arrived else idle_pose(ROBOT, seconds)
    hop = cheering(seconds, calm) if robot.arrived else 0
    draw_on_board(
        canvas,
        board,
        (x, y),
        ROBOT,
        pose,
        hop,
        mover_share(board) * (0.93 - round(aside * 3) * 0.07),
    )
    return x, y


def trail_picture(walker: Walker, moves: int, solution: bool = False) -> Picture:
    """`moves` is here only so that the canvas knows when the trail has changed."""
    picture = walls_picture(walker.maze)
    picture.line[list(walker.visited)] = Ink.FADED
    if solution:
        picture.line[walker.maze.flood.tiles] = Ink.SOLUTION
    picture.line[walker.route] = Ink.WORKING
    return picture


def with_crumbs(picture: Picture, robot: Robot, moves: int) -> Picture:
    picture.badge[robot.shape.with_doors(robot.rooms[: moves + 1])] = Badge.CRUMB
    return picture
