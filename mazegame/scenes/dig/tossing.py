"""The visitor as the binary tree's coin."""

from math import cos, pi, sin

from mazegame.board.board import draw_board
from mazegame.board.cast import draw_on_board, idle_pose
from mazegame.board.inks import Ink
from mazegame.board.party import draw_earth
from mazegame.board.picture import Picture, tiles_picture
from mazegame.board.pilot import BUMP_SECONDS, mover_share
from mazegame.board.signs import ARROW_OF, draw_signs
from mazegame.games.coin import CoinToss
from mazegame.maze.geometry import Stroke
from mazegame.maze.shape import Shape
from mazegame.scenes.dig.acts import MOLE, Act, Made, with_counter
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.sprites import paint_drawing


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
        room, spare = with_counter(canvas, box, toss.rooms_left, len(toss.shape.rooms))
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
        draw_on_board(canvas, board, place, MOLE, pose, hop % 1, mover_share(board))
        if toss.rooms_left and share == 1 and len(options := toss.options()) == 2:
            draw_signs(canvas, board, toss.room, {way: (a,) for a, way in options.items()})

        canvas.add(paint_drawing, spare.middle(max(12, 140 * abs(cos(pi * share))), 140), "be_coin")
