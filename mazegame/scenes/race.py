"""Race: the whole line-up at once, at the same steps a second, with one picked to win."""

from mazegame.board import panels
from mazegame.board.legend import draw_legend, finished_marks
from mazegame.board.playback import Playback
from mazegame.board.race_view import RaceView, Show, draw_medal
from mazegame.board.slider import draw_slider
from mazegame.content.cue import Cue, View
from mazegame.scenes.scene import Player
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LABEL, LARGE, TOP_LEFT, Canvas
from mazegame.ui.chrome import Heading, Hint, caps_width, draw_caps, hint

_REST = (hints.NEW_MAZES, hints.SHAPE, hints.SIZE, hints.SCREENS, hints.MENU)
RUNNING_HINTS = (hints.PLAY, hints.STEP, hints.SPEED, *_REST)
FINISHED_HINTS = (hints.AGAIN, hints.VIEW, hints.SOLUTION, *_REST)
_START = hint("start_race", Action.CONFIRM)
PICKING_HINTS = (hints.CHOOSE, *_REST[:-1], _START)
PICKING_SECONDS = 8  # if no one picks, it starts by itself
HOP_SECONDS = 0.35


class RaceScene(Player):
    tab = Action.RACE
    can_be_alone = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.race = visit.race()
        self.boards = RaceView(self.race)
        self.playback = Playback(self.race, visit.reduced_motion)
        self._staged = False
        self._line_up()

    def _line_up(self) -> None:
        self.playback.set_up(step=0, play=False, view=View.DISTANCE)
        self.picking, self._picked = True, self.visit.choice.algorithm
        self._waited: float | None = 0  # None once someone has begun to pick
        self._since_pick = 0.0

    def stage(self, cue: Cue) -> None:
        super().stage(cue)
        self.picking, self._staged = False, True

    def follow(self) -> None:
        if self._picked != self.visit.choice.algorithm:
            self._picked, self._waited, self._since_pick = self.visit.choice.algorithm, None, 0
        race = self.visit.race()
        if race.runners != self.race.runners:
            self.race, self.boards = race, RaceView(race)
            self.playback.load(race)

    def act(self, action: Action) -> Action | None:
        if not self.picking:
            if action is Action.PLAY and self._shows_result:
                self._line_up()
                return None
            return super().act(action)
        if action in SIDEWAYS:
            self.visit.turn_algorithm(SIDEWAYS[action])
        elif action in UPRIGHT:
            self._pick_in_column(UPRIGHT[action])
        elif self.playback.act(Action.PLAY if action is Action.CONFIRM else action):
            self.picking = action in (Action.SLOWER, Action.FASTER)
        else:
            return action
        return None

    def _pick_in_column(self, by: int) -> None:
        ids, columns = [each.id for each in self.race.line_up], self.boards.columns
        column = ids[ids.index(self._picked) % columns :: columns]
        able = [each for each in column if each in self.visit.working]
        self.visit.choose(algorithm=turned(able, self._picked, by))

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if not self.picking:
            super().hold(action, seconds, dt)

    def work(self) -> bool:
        return self.race.work()

    def update(self, dt: float) -> bool:
        if not self.picking:
            return self.playback.update(dt) or self.boards.behind
        hopping = self._since_pick < HOP_SECONDS
        self._since_pick += dt
        if self._waited is None:
            return hopping or self.boards.behind
        self._waited += dt
        if self._waited >= PICKING_SECONDS:
            self.act(Action.PLAY)
        return True

    @property
    def _shows_result(self) -> bool:
        """A lesson's stop keeps its order, which its caption speaks of."""
        return self.playback.finished and not (self._staged and self.visit.in_lesson)

    def page_shown(self) -> object:
        return self.picking, self._shows_result

    def heading(self) -> Heading:
        title = "race.order" if self._shows_result else "race.title"
        return Heading(self.visit.words(title, count=len(self.race.runners)))

    def hints(self) -> tuple[Hint, ...]:
        if self.picking:
            return PICKING_HINTS
        return FINISHED_HINTS if self.playback.finished else RUNNING_HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        slider, room = area.cut_bottom(40, gap=6)
        if canvas.wide:
            named = canvas.words.seed_and_size(self.visit.choice.seed, self.visit.choice.size)
            seed, slider = slider.cut_right(canvas.width_of(named, LABEL), gap=36)
            canvas.label(seed, named)
        draw_slider(canvas, slider, self.playback)
        self.draw_alone(canvas, room)

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        playback, choice = self.playback, self.visit.choice
        if self.bare:
            spare = self.boards.draw(canvas, area, playback, Show(counted=False))
            canvas.section(_draw_dead_ends_note, spare)
            return
        hop = 0 if self.visit.reduced_motion else min(1, self._since_pick / HOP_SECONDS) % 1
        show = Show(choice.algorithm, True, self.picking, hop, self._shows_result)
        spare = self.boards.draw(canvas, area, playback, show)
        canvas.panel(spare)
        note = spare.inset(24, 10)
        if not canvas.wide:  # there is no room for it beside the slider
            footer, note = note.cut_bottom(32)
            canvas.label(footer, canvas.words.seed_and_size(choice.seed, choice.size))
        if self.picking:
            self._draw_question(canvas, note)
        elif self._shows_result and playback.view is View.DISTANCE:
            canvas.section(_draw_result, note, self._place())
        else:
            view = playback.view if playback.finished else View.PLAIN
            hurrying = not playback.finished and self.race.hurrying(playback.step)
            canvas.section(_draw_note, note, view, hurrying, self._marks())

    def _place(self) -> int:
        return self.race.place_of(self.visit.recording())

    def _marks(self) -> tuple[str, ...]:
        marks = (
            mark
            for runner in self.race.runners
            if runner.maze and self.playback.finished
            for mark in finished_marks(runner.maze, self.playback.look)
        )
        return tuple(mark for mark in dict.fromkeys(marks) if mark not in ("start", "goal"))

    def _draw_question(self, canvas: Canvas, box: Box) -> None:
        words = canvas.words
        title, rest = box.cut_top(box.h * 0.36)
        canvas.text(title, words("race.pick"), LARGE, align=CENTRE, bold=True)
        timer, keys = rest.cut_bottom(30)
        for (actions, text), half in zip((hints.CHOOSE, _START), keys.rows(2), strict=True):
            if caps := self.visit.caps_for(*actions):
                left, right = half.cut_left(half.w * 0.55, gap=20)
                draw_caps(canvas, left.cut_right(min(left.w, caps_width(canvas, caps)))[0], caps)
                canvas.text(right, words(f"hint.{text}"))
        if self._waited is not None:
            panels.draw_bar(canvas, timer.inset(0, 10), 1 - self._waited / PICKING_SECONDS)


def _draw_dead_ends_note(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    canvas.text(box.inset(24, 10), canvas.words("race.dead_end"))


def _draw_result(canvas: Canvas, box: Box, place: int) -> None:
    top, rest = box.cut_top(66, gap=6)
    medal, title = top.cut_left(66, gap=16)
    draw_medal(canvas, medal, place)
    told = canvas.words("race.won" if place == 1 else "race.placed", place=place)
    canvas.text(title, told, LARGE if canvas.wide else BODY, bold=True)
    scale, caveat = rest.cut_bottom(34)
    canvas.text(caveat, canvas.words("race.steps_differ"), BODY if canvas.wide else LABEL)
    panels.draw_distance_scale(canvas, scale)


def _draw_note(
    canvas: Canvas, box: Box, view: View, hurrying: bool, marks: tuple[str, ...]
) -> None:
    words = canvas.words
    title, rest = box.cut_top(44, gap=6)
    if view is View.PLAIN:
        canvas.text(title, words("race.hurrying" if hurrying else "race.same_pace"), bold=True)
        canvas.text(rest, words("race.steps_differ"), align=TOP_LEFT)
        return
    canvas.text(title, words(f"view.{view}.name"), bold=True)
    if view is View.DISTANCE:
        scale, rest = rest.cut_top(34, gap=8)
        panels.draw_distance_scale(canvas, scale)
        canvas.text(rest, words("race.flood"), align=TOP_LEFT)
    else:
        draw_legend(canvas, rest.cut_top(96)[0], marks)


SCENE = RaceScene
