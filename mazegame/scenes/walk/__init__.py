"""Walk: find your own way from the start to the goal."""

from mazegame.board import panels
from mazegame.board.cast import CHICK, draw_character
from mazegame.board.legend import draw_legend
from mazegame.board.party import PARTY_SECONDS, draw_party
from mazegame.board.pilot import Pilot
from mazegame.board.signs import ARROW_OF
from mazegame.games.walker import Walker
from mazegame.maze.job import Task
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.scenes.walk.view import WalkView
from mazegame.study.contest import finishing
from mazegame.ui import hints
from mazegame.ui.actions import Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, TITLE, TOP_LEFT, Canvas
from mazegame.ui.chrome import Heading, Hint, draw_button, hint

DEAF_SECONDS = 0.5  # at the goal, so that a last hurried arrow does not move the cursor

WALKING_HINTS = (
    hint("walk", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT),
    hints.SOLUTION,
    hints.NEW_MAZE,
    hints.SHAPE,
    hints.SIZE,
    hints.MENU,
)
ARRIVED_HINTS = (hints.CHOOSE_ROW, hints.NEW_MAZE, hints.CONFIRM)


class Walk(Scene):
    tab = Action.WALK
    offers = Scene.offers | {Action.SOLUTION, Action.FIRST_STEP, Action.MAZE_ALONE}
    can_be_alone = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._begin()

    def _begin(self) -> None:
        self.recording = self.visit.recording()
        self._finishing = Task(finishing(self.recording, self.visit.loops))
        self.walker: Walker | None = None
        while self.recording.instant and self.work():
            pass
        self.work()
        self.solution, self.cursor = False, 0
        self._helped = False  # the solution was shown on the way
        self._view = WalkView()
        self._since_arrival = 0.0

    def follow(self) -> None:
        if self.visit.recording() is not self.recording:
            self._begin()

    def work(self) -> bool:
        worked = self._finishing.work()
        if worked and self._finishing.done:
            self.walker = Walker(self._finishing.result())
            self._pilot = Pilot(self.walker, self.visit.reduced_motion)
        return worked

    @property
    def arrived(self) -> bool:
        return self.walker is not None and self.walker.arrived

    def act(self, action: Action) -> Action | None:
        if action in ARROW_OF:
            if self._since_arrival > DEAF_SECONDS:
                self.cursor = 1 - self.cursor
            elif self.walker and not self.arrived:
                self._pilot.act(action)
        elif action in (Action.CONFIRM, Action.PLAY) and self.arrived:
            if self.cursor:
                return Action.MENU
            self.visit.turn_algorithm(1)
        elif action is Action.SOLUTION:
            self.solution = not self.solution
            self._helped |= not self.arrived
        elif action is Action.FIRST_STEP or (action is Action.WALK and self.arrived):
            self._begin()
        else:
            return action
        return None

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if self.walker:
            self._pilot.hold(action, seconds)

    def update(self, dt: float) -> bool:
        if self.arrived:
            self._since_arrival += dt
            return self._since_arrival < PARTY_SECONDS + 2 * dt
        return self.walker is not None and self._pilot.update(dt)

    def page_shown(self) -> object:
        return self.recording

    def heading(self) -> Heading:
        return self.visit.heading_for(self.recording.algorithm.id, self.visit.words("walk.title"))

    def hints(self) -> tuple[Hint, ...]:
        return ARRIVED_HINTS if self.arrived else WALKING_HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self.walker is None:
            panels.draw_waiting(canvas, area, self.recording.share_ready)
            return
        if canvas.upright:
            side, room = area.cut_bottom(700, gap=20)
        else:
            side, room = area.cut_right(460, gap=30)
        self.draw_alone(canvas, room)
        self._draw_side(canvas, side, self.walker)

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        if self.walker is None:
            panels.draw_waiting(canvas, area, self.recording.share_ready)
            return
        here = self._view.draw(canvas, area, self.walker, self._pilot, self.solution)
        if self.arrived and not self.visit.reduced_motion:
            draw_party(canvas, here, self._since_arrival)

    def _draw_side(self, canvas: Canvas, side: Box, walker: Walker) -> None:
        words, maze = canvas.words, walker.maze
        cards, rest = side.cut_top(116, gap=14)
        seed, rest = rest.cut_bottom(40, gap=6)
        legend, middle = rest.cut_bottom(84, gap=14)
        yours, shortest = cards.columns(2, gap=12)
        length = maze.stats.solution_length // 2
        panels.draw_card(canvas, yours, words("walk.moves"), f"{walker.moves:,}")
        known = f"{length:,}" if walker.arrived else words("common.none")
        panels.draw_card(canvas, shortest, words("walk.shortest"), known)
        shown = {
            "you": True,
            "trail": len(walker.route) > 1,
            "goal": True,
            "tried": len(walker.visited) > len(walker.route),
            "solution": self.solution and not walker.arrived,
        }
        marks = tuple(mark for mark, there in shown.items() if there)
        canvas.section(draw_legend, legend.inset(8, 0), marks)
        canvas.label(seed.inset(8, 0), words.seed_and_size(maze.seed, (maze.width, maze.height)))

        canvas.panel(middle)
        inside = middle.inset(22)
        if walker.arrived:
            self._draw_arrival(canvas, inside, walker.moves - length)
        else:
            how, rest = inside.cut_top(100 if canvas.upright else 190, gap=10)
            key = "walk.how" if walker.shape.tiling.squares else "walk.how_by_signs"
            canvas.text(how, words(key), align=TOP_LEFT)
            if self._view.window == walker.shape.bounds:
                draw_character(canvas, rest.middle(220, 220), CHICK)
            else:
                self._view.draw_map(canvas, rest, walker)

    def _draw_arrival(self, canvas: Canvas, box: Box, extra: int) -> None:
        words = canvas.words
        title, rest = box.cut_top(70, gap=8)
        menu, rest = rest.cut_bottom(60, gap=12)
        offer, said = rest.cut_bottom(108, gap=8)
        canvas.text(title, words("walk.arrived"), TITLE, align=CENTRE, bold=True)
        verdict = "detour" if extra else "helped" if self._helped else "perfect"
        canvas.text(said, words(f"walk.{verdict}", extra=extra), align=CENTRE)
        following = words.name(turned(self.visit.working, self.recording.algorithm.id))
        draw_button(canvas, offer, words("walk.offer", name=following), self.cursor == 0)
        draw_button(canvas, menu, words("hint.menu"), self.cursor == 1)


SCENE = Walk
