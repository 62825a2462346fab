"""One visit: which screen is up, what lies over it, and where each action goes."""

from collections.abc import Callable

from mazegame.content.lesson import stops
from mazegame.content.words import LANGUAGES
from mazegame.scenes.choice import resized, turned
from mazegame.scenes.compare import Compare
from mazegame.scenes.guide import Guide
from mazegame.scenes.key_overview import KeyOverview
from mazegame.scenes.lab import Lab
from mazegame.scenes.menu import GROUPS, Menu
from mazegame.scenes.quiz import Quiz
from mazegame.scenes.race import RaceScene
from mazegame.scenes.scene import Dialog, Scene, Visit
from mazegame.scenes.seed_entry import SeedEntry
from mazegame.scenes.walk import Walk
from mazegame.scenes.watch import Watch
from mazegame.ui import chrome
from mazegame.ui.actions import PAGING, PICKS, SCREENS, Action
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import hint
from mazegame.ui.theme import THEMES

SCENES: dict[Action, Callable[[Visit], Scene]] = {
    Action.WATCH: Watch,
    Action.COMPARE: Compare,
    Action.RACE: RaceScene,
    Action.LAB: Lab,
    Action.QUIZ: Quiz,
    Action.GUIDE: Guide,
    Action.WALK: Walk,
}
# These wait as they were left. The rest start afresh, which also lets go of their ten histories.
KEPT = frozenset({Action.WATCH, Action.LAB, Action.QUIZ, Action.GUIDE})
PLAYBACK = frozenset({*GROUPS["play"], Action.SOLUTION, Action.VIEW})
FOR_THE_APP = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})
LESSON_HINTS = (
    hint("stop", Action.PREVIOUS_MILESTONE, Action.NEXT_MILESTONE),
    hint("blank", Action.BLANK),
    hint("leave_lesson", Action.BACK),
)
NOTICE_SECONDS = 4


class Navigator:
    def __init__(self, visit: Visit, first: Action) -> None:
        self.visit = visit
        self.dialog: Dialog | None = None
        self.stop = 0  # remembered outside the lesson, so that it can be resumed
        self.blank = False
        self.notice, self._notice_left = "", 0.0
        self._kept: dict[Action, Scene] = {}
        self._go(first if first in SCENES else Action.WATCH)
        if first is Action.LESSON:
            self._go_to_stop(0)

    def _go(self, screen: Action) -> None:
        self.screen, self.scene = screen, self._kept.get(screen) or SCENES[screen](self.visit)
        if screen in KEPT:
            self._kept[screen] = self.scene
        self.scene.follow()

    def _go_to_stop(self, number: int) -> None:
        self.stop, self.visit.in_lesson = max(0, min(number, len(stops()) - 1)), True
        stop = stops()[self.stop]
        self.visit.choose(algorithm=stop.algorithm, size=stop.size, seed=stop.seed)
        self._go(stop.screen)
        self.scene.stage(stop.cue)

    def notify(self, text: str) -> None:
        self.notice, self._notice_left = text, NOTICE_SECONDS

    def act(self, action: Action) -> Action | None:
        """Carry out an action, or hand it back if it concerns the window or the disk."""
        if self.blank:
            self.blank = False
            return action if action is Action.QUIT else None
        from_menu = isinstance(self.dialog, Menu) and action is Action.CONFIRM
        left = self._offer_to_dialog(self.dialog, action) if self.dialog else action
        if left and not (self.visit.in_lesson and left in PAGING):
            left = self.scene.act(left)
            if left in PLAYBACK and (from_menu or self.screen is Action.COMPARE):
                self._go(Action.WATCH)
                left = self.scene.act(left)
        if left:
            self._change_choice(left)
            self._move(left)
        self.scene.follow()
        return left if left in FOR_THE_APP else None

    def _offer_to_dialog(self, dialog: Dialog, action: Action) -> Action | None:
        answer = dialog.act(action)
        if answer and not dialog.keeps_open(answer):
            self.dialog = None
        return None if answer is Action.BACK else answer

    def _change_choice(self, action: Action) -> None:
        visit, choice = self.visit, self.visit.choice
        match action:
            case Action.NEW_SEED:
                visit.choose(seed=visit.fresh_seed())
            case Action.SMALLER | Action.LARGER:
                size = resized(choice.size, 1 if action is Action.LARGER else -1)
                visit.choose(size=size)
                if not self.scene.shows_size:
                    self.notify(visit.words("notice.size", width=size[0], height=size[1]))
            case Action.LANGUAGE:
                visit.choose(language=turned(LANGUAGES, choice.language))
                self.notice = ""
            case Action.THEME:
                visit.choose(theme=turned(list(THEMES), choice.theme))
            case _ if action in PICKS:
                visit.choose(algorithm=PICKS[action])

    def _move(self, action: Action) -> None:
        visit = self.visit
        match action:
            case Action.BACK | Action.END_LESSON if visit.in_lesson:
                visit.in_lesson = False
            case Action.BACK if self.screen is not Action.WATCH:
                self._go(Action.WATCH)
            case Action.BACK | Action.CONFIRM | Action.MENU:
                plays = self.screen in (Action.WATCH, Action.RACE) or visit.in_lesson
                self.dialog = Menu(visit, "play" if plays else "screens")
            case Action.NEXT_SCREEN | Action.PREVIOUS_SCREEN:
                self._go(turned(SCREENS, self.scene.tab, 1 if action is Action.NEXT_SCREEN else -1))
            case Action.ENTER_SEED:
                self.dialog = SeedEntry(visit)
            case Action.HELP:
                self.dialog = KeyOverview(visit)
            case Action.LESSON:
                self._go_to_stop(self.stop)
            case Action.BLANK:
                self.blank = visit.in_lesson
            case _ if action in PAGING and visit.in_lesson:
                self._go_to_stop(self.stop + PAGING[action])
            case _ if action in SCENES and action is not self.screen:
                self._go(action)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if not self.blank:
            (self.dialog or self.scene).hold(action, seconds, dt)

    def update(self, dt: float) -> bool:
        self._notice_left -= dt
        expired = bool(self.notice) and self._notice_left <= 0
        if expired:
            self.notice = ""
        return (not self.blank and self.scene.update(dt)) or expired

    def draw(self, canvas: Canvas) -> None:
        if self.blank:
            canvas.panel(canvas.box.inset(-2), (0, 0, 0), radius=0)
            return
        visit, hints = self.visit, self.scene.hints()
        header, area, hint_bar = chrome.frame_of(canvas, tall_header=visit.in_lesson)
        self.scene.draw(canvas, area)
        if visit.in_lesson:
            caption = canvas.words(f"lesson.stop.{stops()[self.stop].id}")
            canvas.section(
                chrome.draw_caption, header, caption, f"{self.stop + 1} / {len(stops())}"
            )
            hints = (*LESSON_HINTS, *(h for h in hints if Action.BACK not in h.actions))
        else:
            canvas.section(chrome.draw_header, header, self.scene.heading(), self.scene.tab)
        if self.dialog:
            canvas.veil(canvas.box._replace(h=hint_bar.y - 10))
            self.dialog.draw(canvas, area)
            hints = self.dialog.hints()
        canvas.section(chrome.draw_hints, hint_bar, hints, visit.keycaps)
        if self.notice:
            chrome.draw_pill(canvas, area.cut_bottom(260)[0], self.notice, 33)
