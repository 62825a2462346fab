"""Attract: what the kiosk shows while nobody is there."""

from math import sqrt

from mazegame.algorithms import Algorithm
from mazegame.board.board import INSTANT_ROOMS, place
from mazegame.board.cast import MAKERS
from mazegame.board.plan import planning
from mazegame.maze.job import Job, Task
from mazegame.maze.shape import Form
from mazegame.maze.shapes import FORMS, SQUARE
from mazegame.maze.shaping import shaping
from mazegame.scenes.attract.glimpse import Glimpse
from mazegame.scenes.attract.growth import Growth
from mazegame.scenes.attract.poster import SHIFT, Poster
from mazegame.scenes.choice import proportioned
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas

Show = Growth | Glimpse
# Each act's show, shape and number of rooms, and whether it covers the whole screen.
ROUND: tuple[tuple[type[Show], str, int, bool], ...] = (
    (Growth, "circle", 1000, False),
    (Growth, "hexagon", 1400, True),
    (Glimpse, "square", 81, False),
    (Growth, "heart", 1100, False),
    (Growth, "square", 2200, True),
    (Growth, "star", 1900, False),
    (Growth, "triangle", 1100, True),
    (Glimpse, "square", 81, False),
    (Growth, "circle", 500, False),
    (Growth, "square", 800, True),
    (Growth, "hexagon", 600, True),
)


class Attract(Scene):
    """A round of acts. Each lies somewhere new, so that nothing burns in, and is made ready while
    the one before it plays."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._waiting = list(visit.line_up)  # the one that has waited longest comes first
        self.act_number = -1
        self._coming = Task(self._preparing(0))
        self.next_act()

    def next_act(self) -> None:
        self.show, self._poster = self._coming.result()
        self.act_number, self.seconds = self.act_number + 1, 0.0
        self._coming = Task(self._preparing(self.act_number + 1))

    def _preparing(self, number: int) -> Job[tuple[Show, Poster]]:
        visit, (kind, name, rooms, covers) = self.visit, ROUND[number % len(ROUND)]
        if not visit.has(Action.GAME):
            kind = Growth  # a glimpse would promise a game
        form, side = FORMS[name], round(sqrt(rooms))
        if not any(algorithm.works_on(form) for algorithm in visit.line_up):
            form = SQUARE
        laying_out = shaping(
            form, proportioned(form, rooms, visit.aspect) if covers else (side,) * 2
        )
        while laying_out.work():
            yield
        show = kind(self._maker_for(form, kind), laying_out.result(), visit.reduced_motion)
        yield from show.preparing(visit.fresh_seed())
        shift = visit.chance.uniform(-SHIFT, SHIFT), visit.chance.uniform(-SHIFT, SHIFT)
        families = {algorithm.family for algorithm in visit.line_up}
        makers = tuple(name for family, name in MAKERS.items() if family in families)
        return show, Poster(number, covers, shift, visit.reduced_motion, makers)

    def _maker_for(self, form: Form, kind: type[Show]) -> Algorithm:
        """A glimpse does not show how its maze was made, so it takes no one's turn."""
        able = [algorithm for algorithm in self._waiting if algorithm.works_on(form)]
        if kind is Glimpse:
            return self.visit.chance.choice(able)
        self._waiting.remove(able[0])
        self._waiting.append(able[0])
        return able[0]

    def work(self) -> bool:
        return self._coming.work()

    def update(self, dt: float) -> bool:
        self.seconds += dt
        if self.seconds > self.show.length and self._coming.done:
            self.next_act()
        return True

    def page_shown(self) -> object:
        return self.act_number

    def draw(self, canvas: Canvas, area: Box) -> None:
        if _is_ready(canvas, self.show, self._poster):
            self.show.draw(canvas, self._poster.stage(canvas), self.seconds)
            if self._coming.done:
                _is_ready(canvas, *self._coming.result())
        self._poster.draw(canvas, self.show, self.seconds)


def _is_ready(canvas: Canvas, show: Show, poster: Poster) -> bool:
    """Whether its board can be drawn at once. If not, the work on that begins."""
    task = planning(place(canvas, poster.stage(canvas), show.shape).frame)
    if not task.done:
        canvas.wait_for(task.work)
    return task.done or len(show.shape.rooms) <= INSTANT_ROOMS
