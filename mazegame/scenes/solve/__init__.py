"""Solve: the solvers side by side or one at a time, with loops or without."""

from mazegame import solvers
from mazegame.board.panels import draw_waiting
from mazegame.board.slider import draw_slider
from mazegame.board.slow_start import SlowStart
from mazegame.board.solver_view import Stage
from mazegame.content.cue import Cue
from mazegame.scenes.scene import Narrator
from mazegame.scenes.solve.single import draw_numbered, draw_single
from mazegame.scenes.solve.together import Together
from mazegame.scenes.visit import Visit
from mazegame.study.contest import Contest
from mazegame.study.solving import Solving
from mazegame.ui import hints
from mazegame.ui.actions import UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Heading, Hint, hint

TOGETHER = "together"
PAGES = (TOGETHER, *solvers.IDS)
# New doors are first pointed out, then swing open, and then are left a moment to be looked at.
POINT_SECONDS, SWING_SECONDS, OPENING_SECONDS = 0.7, 0.9, 2.2
ROUTE_SECONDS = 1.0

_CHANGES = (
    hints.SOLVER,
    hint("loops", Action.LOOPS),
    hints.SHAPE,
    hints.NEW_MAZE,
    hint("maker", Action.NEXT_ALGORITHM),
)
RUNNING_HINTS = (hints.PLAY, *_CHANGES[:2], hints.STEP, *_CHANGES[2:], hints.SPEED, hints.MENU)
FINISHED_HINTS = (hints.AGAIN, *_CHANGES, hint("shortest", Action.SOLUTION), hints.MENU)


class Solve(Narrator):
    tab = Action.SOLVE
    pages = PAGES
    playback: SlowStart
    can_be_alone = True
    offers = Narrator.offers - {Action.VIEW} | {Action.LOOPS, Action.NEXT_ALGORITHM}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.page, self.loops = TOGETHER, False
        self._enter()
        self.playback = SlowStart(self.contest, visit.reduced_motion)
        self.playback.playing = True

    def _enter(self) -> None:
        line_up = [s for s in solvers.BY_ID.values() if self.page in (TOGETHER, s.id)]
        self.contest = Contest(line_up, self.visit.recording(), self.loops)
        self._together = Together()
        self._opening_age = OPENING_SECONDS
        self._since_end: dict[Solving, float] = {}

    def follow(self) -> None:
        self.visit.loops = self.loops
        if self.visit.recording() is not self.contest.making:
            self._load()
        self._ease_only_if_told()

    def _ease_only_if_told(self) -> None:
        """Side by side no step has a sentence, and in a lesson the teacher is the narrator."""
        if self.page == TOGETHER or self.visit.in_lesson:
            self.playback.easing = False

    def stage(self, cue: Cue) -> None:
        self.page, self.loops = cue.page or TOGETHER, cue.loops
        self.visit.loops = self.loops
        self._load()
        super().stage(cue)
        self._ease_only_if_told()

    def _load(self) -> None:
        self._enter()
        self.playback.load(self.contest)

    def act(self, action: Action) -> Action | None:
        playback = self.playback
        if action in UPRIGHT:
            self.page, ended = turned(PAGES, self.page, UPRIGHT[action]), playback.finished
            if self.page != TOGETHER:
                self.visit.choose(solver=self.page)
            self._load()
            if ended:  # how it goes about it is the point
                playback.set_up(0, True, playback.view)
        elif action is Action.LOOPS:
            self.loops = not self.loops
            self._load()
            if self.loops:
                playback.set_up(0, playback.playing or playback.finished, playback.view)
                self._opening_age = 0
        elif action is not Action.VIEW and playback.act(action):
            self._opening_age = OPENING_SECONDS
        else:
            return action
        return None

    def work(self) -> bool:
        return self.contest.work()

    def update(self, dt: float) -> bool:
        before = self.stages()
        if self.opening:
            if self.contest.runners:
                self._opening_age += dt
            return before != self.stages() or not self.opening or self._together.behind
        moved, step = super().update(dt), self.playback.step
        ended = (runner for runner in self.contest.runners if runner.ended_by(step))
        self._since_end = {runner: self._since_end.get(runner, 0) + dt for runner in ended}
        return moved or before != self.stages() or self._together.behind

    @property
    def opening(self) -> bool:
        return self._opening_age < OPENING_SECONDS

    def stages(self) -> dict[Solving, Stage]:
        playback, still = self.playback, self.visit.reduced_motion
        swung = max(0, min(1, (self._opening_age - POINT_SECONDS) / SWING_SECONDS))
        return {
            runner: Stage(
                step=min(playback.step, runner.length),
                glide=playback.glide if playback.step <= runner.length else 1,
                route=1 if still else min(1, self._since_end.get(runner, 0) / ROUTE_SECONDS),
                shortest=playback.look.solution if playback.finished else 0,
                opening=round(swung) if still else swung,
            )
            for runner in self.contest.runners
        }

    def page_shown(self) -> object:
        return self.page

    def heading(self) -> Heading:
        words = self.visit.words
        if self.page == TOGETHER:
            return Heading(words("solve.title"))
        return Heading(words.name(self.page), words(f"{self.page}.alias"))

    def _maze_named(self) -> str:
        name = self.visit.words.name(self.visit.choice.algorithm)
        has_loops = self.contest.maze.loops if self.contest.maze else self.loops
        return self.visit.words("solve.with_loops", name=name) if has_loops else name

    def hints(self) -> tuple[Hint, ...]:
        return FINISHED_HINTS if self.playback.finished else RUNNING_HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        choice = self.visit.choice
        named = self._maze_named(), canvas.words.seed_and_size(choice.seed, choice.size)
        if self.bare and self.page != TOGETHER:
            slider, room = area.cut_bottom(62, gap=24)
            self.draw_alone(canvas, room.cut_top(24)[1])  # the hand reaches over the top wall
            draw_slider(canvas, slider, self.playback)
        elif self.page == TOGETHER:
            self._together.draw(canvas, area, self.contest, self.playback, self.stages(), named)
        else:
            fast = self.too_fast_to_read and not self.opening
            draw_single(canvas, area, self.contest, self.playback, self.stages(), named, fast)

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        if not (stages := self.stages()):
            draw_waiting(canvas, area, self.contest.making.share_ready)
        elif self.page == TOGETHER:
            self._together.draw_boards(canvas, area, stages, self._maze_named())
        else:
            draw_numbered(canvas, area, *stages.popitem())


SCENE = Solve
