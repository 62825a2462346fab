"""One pass of the loop. Time and events are handed in, so tests can run hours of it in minutes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from random import Random
from time import perf_counter

import pygame
from pygame import Event

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.export.screenshot import Album
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.maze.shaping import shape_of
from mazegame.pupil.notebook import Notebook
from mazegame.scenes.attract import Attract
from mazegame.scenes.choice import Choice, nearest_preset, presets_of
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.settings import Settings
from mazegame.shell.absences import absent_from
from mazegame.shell.framing import draw_visit, draw_warning
from mazegame.shell.keyboard import Held, Keyboard
from mazegame.shell.kiosk import Chatter, Failures, IdleClock, StaffKey
from mazegame.shell.language import first_words
from mazegame.shell.memory import collect_garbage, forget_mazes
from mazegame.shell.navigator import Navigator
from mazegame.shell.presenter import Presenter
from mazegame.shell.visit_log import VisitLog
from mazegame.shell.window import Window
from mazegame.ui.actions import Action
from mazegame.ui.canvas import Canvas
from mazegame.ui.keycaps import Keycaps
from mazegame.ui.theme import THEMES

TICK = 1 / 60
MOST_CATCH_UP = 0.25  # seconds; after a longer stall the animation just resumes
WORK_SECONDS = 0.004
REST_AFTER = 1  # second of stillness


def spare_time(seconds: float = WORK_SECONDS) -> Iterator[None]:
    """Yields for as long as a frame can spare."""
    deadline = perf_counter() + seconds
    yield
    while perf_counter() < deadline:
        yield


class App:
    def __init__(
        self,
        settings: Settings,
        window: Window,
        chance: Random | None = None,
        spare: Callable[[], Iterable[object]] = spare_time,
        line_up: tuple[Algorithm, ...] = (),
    ) -> None:
        self.settings, self.window = settings, window
        self._chance, self._spare = chance or Random(), spare
        self._line_up = line_up or tuple(BY_ID[id] for id in settings.algorithms)
        self._words = first_words(settings)
        self.running = True
        self.clock = self._owed = 0.0
        self.keyboard = Keyboard(settings.bindings)
        self.idle, self.failures = IdleClock(settings.idle_limit), Failures()
        self.chatter = Chatter(settings.idle_limit)
        self.visit_log = VisitLog(settings, self.chatter)
        staff_keys = settings.keys[Action.STAFF_EXIT] if settings.kiosk else ()
        self.staff = StaffKey(staff_keys, settings.staff_exit_seconds)
        self._pictures_wanted = 0
        self.album = Album()
        self.presenter = Presenter(window, THEMES[settings.theme], self._words)
        self._reset(attract=settings.kiosk)

    def _fresh_visit(self) -> Visit:
        settings, absent = self.settings, absent_from(self.settings)
        seed = self._chance.choice(SHORT_SEEDS) if settings.seed is None else settings.seed
        form, size = settings.form, settings.size
        if self._aspect < 1 and settings.size_is_free:
            size = nearest_preset(presets_of(form, upright=True), size)
        shape, bindings = shape_of(form, size), {**settings.bindings, **dict.fromkeys(absent, ())}
        return Visit(
            Choice(settings.algorithm, shape, seed, self._words.language, settings.theme),
            self._chance,
            Keycaps(bindings, settings.labels, settings.own),
            self._line_up,
            reduced_motion=settings.reduced_motion,
            kiosk=settings.kiosk,
            aspect=self._aspect,
            notebook=Notebook(settings.code) if settings.code else None,
            content=settings.own,
            languages=settings.languages_shown,
            absent=absent,
        )

    @property
    def _aspect(self) -> float:
        return self.window.surface.width / self.window.surface.height

    def _reset(self, attract: bool) -> None:
        self.visit_log.end_visit()
        self.visit = self._fresh_visit()
        self.navigator = Navigator(self.visit, self.settings.scene, self.settings.lesson)
        self.attract = Attract(self.visit) if attract else None
        self.keyboard.mute_held()
        self.staff.let_go()
        self.idle.restart()
        self.presenter.stale = True

    @property
    def canvas(self) -> Canvas:
        return self.presenter.canvas

    @property
    def scene(self) -> Scene:
        return self.attract or self.navigator.scene

    @property
    def resting(self) -> bool:
        """Nothing is moving, so the next pass need not come soon."""
        return self.window.minimised or self.clock - self.presenter.drawn_at > REST_AFTER

    def run_once(self, elapsed: float, events: Iterable[Event]) -> None:
        """Take the events, let `elapsed` seconds pass in fixed ticks, and draw if need be."""
        elapsed = max(0, min(elapsed, MOST_CATCH_UP))
        self.clock += elapsed
        with self._forgiving():
            self._pass(elapsed, events)

    def work_for(self, seconds: float) -> None:
        """Put the time before the next pass to use, if there is long work to do."""
        if seconds <= 0 or self.window.minimised:
            return
        with self._forgiving():
            for _ in spare_time(seconds):
                if not self._work():
                    break

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        """A kiosk starts afresh after a failure."""
        try:
            yield
        except Exception:
            if not self.settings.kiosk or not self.failures.forgive(self.clock):
                raise
            self._reset(attract=True)
            self.keyboard.held.clear()  # their releases may have been among the events left unread
            self.presenter.start_over()

    def _pass(self, elapsed: float, events: Iterable[Event]) -> None:
        self.navigator.sweeper.sweep()
        self.visit_log.update(self.clock)
        showing = self._showing()
        for event in events:
            self._take(event)
        if self.window.minimised:
            return
        self._advance(elapsed)
        new_page = self._showing() != showing
        del showing  # it holds the scene, which the end of a visit must let go of
        if self.idle.expired and not self.staff.seconds:
            self._end_visit()
            new_page = True
        if new_page and not self.settings.reduced_motion:
            self.presenter.guard.cross_fade()
        self._present()

    def _advance(self, elapsed: float) -> None:
        """Long work, and then ticks."""
        for _ in self._spare():
            if not self._work():
                break
        self._owed += elapsed
        while self._owed >= TICK - 1e-9:
            self._owed -= TICK
            self._tick()
        for news in self.album.news(self.visit.words):
            self._notify(news)

    def _work(self) -> bool:
        worked = self.canvas.work() or (self.attract or self.navigator).work()
        self.presenter.stale |= worked
        return worked

    def _showing(self) -> tuple[object, ...]:
        """What a cross-fade comes between."""
        return self.scene, self.scene.page_shown(), self.visit.choice.theme, self.navigator.blank

    def _take(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN if pressed := self.keyboard.press(event):
                self._press(event, pressed)
            case pygame.KEYUP:
                self.keyboard.release(event)
                self.staff.let_go()
                self.presenter.stale = True
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.held.clear()
                self.staff.let_go()
                self.presenter.stale = True
            case pygame.QUIT | pygame.WINDOWCLOSE if not self.settings.kiosk:
                self.running = False
            case _:
                self.window.take(event)

    def _press(self, event: Event, pressed: Held) -> None:
        self.staff.let_go()
        fault = self.chatter.is_fault(event.key, self.clock, attracting=bool(self.attract))
        self.visit_log.hear(pressed.action, self.navigator, self.clock, waking=bool(self.attract))
        self.presenter.stale = True
        if pressed.action is Action.STAFF_EXIT:
            self.staff.press(len(self.keyboard.held), event.mod)
        elif self.attract:
            pressed.action = None  # waking is all that this key does
        elif pressed.action:
            self._act(pressed.action)
        if not fault:
            self.visit_log.see(self.navigator)
            self.idle.restart()
            self.attract = None

    def _act(self, action: Action) -> None:
        before = self.navigator.dialog, self.navigator.screen
        match self.navigator.act(action):
            case Action.QUIT:
                self.running = False
            case Action.FULLSCREEN:
                self.window.wants_fullscreen = not self.window.wants_fullscreen
            case Action.SAVE_PICTURE:
                self._pictures_wanted += 1
        if before != (self.navigator.dialog, self.navigator.screen):
            self.keyboard.mute_held()  # an arrow held in the menu must not run on beneath it

    def _tick(self) -> None:
        for held in self.keyboard.held.values():
            held.seconds += TICK
            if held.action and not self.attract:
                self.navigator.hold(held.action, held.seconds, TICK)
                self.presenter.stale = True
        self.staff.update(TICK)
        if self.staff.seconds_left <= 0:
            self.running = False
        if self.attract:
            self.presenter.stale |= self.attract.update(TICK)
            return
        countdown = self.idle.countdown
        self.presenter.stale |= self.navigator.update(TICK)
        self.idle.update(TICK, self.scene.playing)
        self.presenter.stale |= self.idle.countdown != countdown

    def _end_visit(self) -> None:
        self._reset(attract=True)
        self.presenter.start_over()  # it holds the old boards
        forget_mazes()
        collect_garbage()

    def _notify(self, text: str) -> None:
        self.navigator.notify(text)
        self.presenter.stale = True

    def _present(self) -> None:
        self.visit.aspect = self._aspect
        self.presenter.present(
            self.draw, THEMES[self.visit.choice.theme], self.visit.words, self.clock
        )
        self._save_pictures()

    def _save_pictures(self) -> None:
        choice = self.visit.choice
        for _ in range(self._pictures_wanted):
            if not self.album.add(self.canvas.surface, choice.algorithm, choice.seed):
                self._notify(self.visit.words("notice.still_saving"))
        self._pictures_wanted = 0

    def draw(self, canvas: Canvas) -> None:
        if self.attract:
            self.attract.draw(canvas, canvas.box)
            return
        draw_visit(canvas, self.navigator)
        draw_warning(canvas, self.staff, self.idle)
