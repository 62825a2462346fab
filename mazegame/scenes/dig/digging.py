"""The visitor as the backtracker."""

from mazegame.board.board import Placement, draw_board
from mazegame.board.maze_view import draw_end, mark_at
from mazegame.board.party import draw_earth
from mazegame.board.picture import Picture, tiles_picture
from mazegame.board.pilot import Pilot
from mazegame.board.strokes import draw_stroke
from mazegame.games.digger import Digger
from mazegame.maze.shape import Shape
from mazegame.maze.step import FLOOR, PATH, ROCK
from mazegame.scenes.dig.acts import ARRIVAL_SECONDS, MOLE, Act, Made, with_counter
from mazegame.ui.actions import Action
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas

REFUSAL_SECONDS, LOOP_DRAWING_SECONDS = 2.5, 0.5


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
        finished = self.digger.arrived and self.pilot.still > ARRIVAL_SECONDS
        return Made(self.digger.maze(), "dug", self._calm) if finished else None

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        digger, shape = self.digger, self.digger.shape
        room, _ = with_counter(canvas, box, digger.rooms_left, len(shape.rooms))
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
        if digging and not (self._calm or digger.by_itself):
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
