"""Code: a pupil's own file, seen running line by line."""

from mazegame.board.playback import Playback
from mazegame.board.slider import draw_slider
from mazegame.maze.limits import LARGE_ROOMS
from mazegame.pupil.printable import printable
from mazegame.pupil.trace import Trace
from mazegame.scenes.code import cards
from mazegame.scenes.code.board import draw_run
from mazegame.scenes.code.listing import Listing
from mazegame.scenes.code.variables import Variable, draw_variables, height_of_variables, shown_at
from mazegame.scenes.scene import Narrator
from mazegame.scenes.visit import Visit
from mazegame.study.code_run import CodeRun
from mazegame.ui import hints
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import RIGHT, Canvas
from mazegame.ui.chrome import Heading, Hint, hint
from mazegame.ui.fixed_text import shortened

PATIENCE_SECONDS = 0.6  # the last run stays up this long, so that a quick one follows with no blink
SCROLL_SECONDS = 1  # between two moves of the source, when its lines go by too fast to read
NEEDS_A_MAZE = (Action.WALK, Action.SOLUTION, Action.VIEW)
DIG_BY_DIG = {Action.UP: Action.PREVIOUS_MILESTONE, Action.DOWN: Action.NEXT_MILESTONE}

_LINE = hint("line", Action.LEFT, Action.RIGHT)
_DIG = hint("dig_by_dig", Action.UP, Action.DOWN)
_REST = (hints.SIZE, hints.MENU)
_RUN = hint("run_it", Action.PLAY)
WAITING_HINTS = (hints.NEW_MAZE, hints.SHAPE, *_REST)
RUNNING_HINTS = (
    hints.PLAY,
    _LINE,
    _DIG,
    hints.SPEED,
    hint("verdict", Action.LAST_STEP),
    *WAITING_HINTS,
)
FLAWED_HINTS = (_RUN, _LINE, *WAITING_HINTS, _DIG)
PERFECT_HINTS = (_RUN, hint("compare", Action.COMPARE), _LINE, *WAITING_HINTS, _DIG)


class Code(Narrator):
    offers = Narrator.offers | {Action.NEXT_ALGORITHM}
    can_be_alone = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        assert visit.notebook
        self._notebook = visit.notebook
        self._begin()
        self.run = self._latest  # the one that is shown
        self.listing = Listing(self.run.algorithm.source.text)
        self.playback = Playback(self.run, visit.reduced_motion)
        self.playback.go_to_end()
        self._since_scroll = 0.0

    def _begin(self) -> None:
        choice = self.visit.choice
        self._latest = CodeRun(self._notebook.algorithm, choice.shape, choice.seed)
        self._waited = 0.0

    def follow(self) -> None:
        run, choice = self._latest, self.visit.choice
        wanted = self._notebook.algorithm, choice.shape, choice.seed
        if (run.algorithm, run.shape, run.seed) != wanted:
            self._begin()
            if len(self.run.shape.rooms) > LARGE_ROOMS:  # two at once take too much memory
                self._show_latest()

    def work(self) -> bool:
        return self._latest.work()

    def _show_latest(self) -> None:
        saved, self.run = self._latest.algorithm is not self.run.algorithm, self._latest
        self.playback.load(self.run)
        if saved:
            self.listing = Listing(self.run.algorithm.source.text, self.listing.first)
            self.playback.go_to_end()

    def update(self, dt: float) -> bool:
        self._waited += dt
        self._since_scroll += dt
        due = self._latest.complete or self._waited > PATIENCE_SECONDS
        if swapped := self.run is not self._latest and due:
            self._show_latest()
        moved = super().update(dt)
        if not self.too_fast_to_read or self._since_scroll > SCROLL_SECONDS:
            self._since_scroll = 0
        return moved or swapped

    @property
    def too_fast_to_read(self) -> bool:
        return self._scrubbing > 0 or not self.playback.readable

    @property
    def _loop_step(self) -> int:
        """Where the first loop was closed, if the verdict that tells of it is showing."""
        trace = self.run.trace
        return trace.outcome.verdict.loop_step if trace and self.playback.finished else 0

    def act(self, action: Action) -> Action | None:
        if action is Action.UP and self._loop_step:
            self.playback.seek(self._loop_step)
        elif action in NEEDS_A_MAZE and not self.run.maze:
            self.playback.go_to_end()  # where the verdict says why not
        elif action is Action.NEXT_ALGORITHM or self.visit.picks.get(action) in self.visit.working:
            if self.visit.has(Action.WATCH):
                self.visit.choose(algorithm=self.visit.picks.get(action, self.visit.working[0]))
                return Action.WATCH
        elif not self.playback.act(DIG_BY_DIG.get(action, action)):
            return action
        return None

    def heading(self) -> Heading:
        name = shortened(printable(self._notebook.path.name), 20)
        return Heading(name, self.visit.words("code.save_to_run"))

    def hints(self) -> tuple[Hint, ...]:
        if not self.run.trace:
            return WAITING_HINTS
        if not self.playback.finished:
            return RUNNING_HINTS
        if self._loop_step:
            return (hint("to_the_loop", Action.UP), *FLAWED_HINTS)
        if self.run.maze:
            return PERFECT_HINTS
        return FLAWED_HINTS if self.run.length else WAITING_HINTS

    def _variables(self) -> tuple[Variable, ...]:
        """A finished maze shows its verdict instead."""
        trace = self.run.trace
        if not trace or (self.playback.finished and trace.outcome.verdict.finished):
            return ()
        return shown_at(trace, self.playback.step)

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        draw_run(canvas, area, self.run, self.playback, self._variables())

    def draw(self, canvas: Canvas, area: Box) -> None:
        run, playback, trace = self.run, self.playback, self.run.trace
        slider, rest = area.cut_bottom(44, gap=12)
        if canvas.upright:
            room, side = rest.cut_top(700, gap=16)
        else:
            side, room = rest.cut_right(900 if canvas.wide else 760, gap=28)
        if trace and trace.prints:
            printed, room = room.cut_bottom(cards.PRINTED_HEIGHT, gap=10)
            cards.draw_printed(canvas, printed, trace, playback.step)
        seed, room = room.cut_bottom(34, gap=6)
        canvas.label(seed, canvas.words.seed_and_size(run.seed, run.shape.size), RIGHT)

        variables = self._variables()
        board = draw_run(canvas, room, run, playback, variables)
        if not trace:
            card, side = side.cut_bottom(130, gap=12)
            cards.draw_running(canvas, card, self._waited)
            self.listing.draw(canvas, side, range(0))
            return
        if run.length:
            draw_slider(canvas, slider, playback)
        side = self._draw_cards(canvas, side, trace, variables, board.pitch)
        self._draw_listing(canvas, side, trace)

    def _draw_cards(
        self, canvas: Canvas, side: Box, trace: Trace, variables: tuple[Variable, ...], pitch: float
    ) -> Box:
        """From the foot up, giving back what is left for the source."""
        step, at_end, verdict = self.playback.step, self.playback.finished, trace.outcome.verdict
        if at_end or (step and step == verdict.loop_step and not self.playing):
            side = cards.draw_verdict(canvas, side, verdict, whole=at_end)
        if at_end and all(variable.rooms is None for variable in variables):
            return side
        if not trace.is_traced(step):
            return cards.draw_note(canvas, side, "code.untraced")
        if variables:
            card, side = side.cut_bottom(height_of_variables(variables), gap=12)
            draw_variables(canvas, card, variables, trace, pitch)
        return side

    def _draw_listing(self, canvas: Canvas, box: Box, trace: Trace) -> None:
        playback, verdict = self.playback, trace.outcome.verdict
        lit = trace.lines_at(playback.step)
        if playback.finished:
            lit = range(verdict.line, verdict.line + 1) if verdict.line else range(0)
        self.listing.draw(
            canvas,
            box,
            lit,
            bright=not self.too_fast_to_read,
            scroll=not self.too_fast_to_read or self._since_scroll == 0,
            show_spaces=verdict.cause == "wide_space",
        )


SCENE = Code
