"""One visit: which screen is up, what lies over it, and where each action goes."""

from importlib import import_module

from mazegame.content.lesson import stops
from mazegame.maze.shapes import SQUARE
from mazegame.scenes.key_overview import KeyOverview
from mazegame.scenes.menu import GROUPS, Menu
from mazegame.scenes.scene import Dialog, Scene, Visit
from mazegame.scenes.seed_entry import SeedEntry
from mazegame.shell.chooser import Chooser
from mazegame.ui import chrome
from mazegame.ui.actions import PAGING, SCREENS, TABS, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import hint

PLAYBACK = frozenset({*GROUPS["play"], Action.SOLUTION, Action.VIEW})
FOR_THE_APP = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})
LESSON_HINTS = (
    hint("stop", Action.PREVIOUS_MILESTONE, Action.NEXT_MILESTONE),
    hint("blank", Action.BLANK),
    hint("leave_lesson", Action.BACK),
)
NOTICE_SECONDS = 4


def _scene_type(name: str) -> type[Scene]:
    scene_type: type[Scene] = import_module(f"mazegame.scenes.{name}").SCENE
    return scene_type


class Navigator:
    def __init__(self, visit: Visit, first: str) -> None:
        self.visit = visit
        self.dialog: Dialog | None = None
        self.stop = 0  # remembered outside the lesson, so that it can be resumed
        self.blank = False
        self.notice, self._notice_left = "", 0.0
        self._kept: dict[Action, Scene] = {}
        self.chooser = Chooser(visit, self.notify)
        self._go(SCREENS.get(first, Action.WATCH))
        if first == Action.LESSON:
            self._go_to_stop(0)

    def _go(self, to: Action) -> None:
        assert to.screen
        self.visit.loops &= to is Action.WALK
        self.screen, self.alone = to, False
        self.scene: Scene = self._kept.get(to) or _scene_type(to.screen.name)(self.visit)
        if to.screen.kept:
            self._kept[to] = self.scene
        self.scene.follow()

    def _go_to_stop(self, number: int) -> None:
        self.stop, self.visit.in_lesson = max(0, min(number, len(stops()) - 1)), True
        stop = stops()[self.stop]
        self.chooser.reshape(SQUARE, stop.size)
        self.chooser.finish()
        self.visit.choose(algorithm=stop.algorithm, seed=stop.seed)
        self._go(SCREENS[stop.screen])
        self.scene.stage(stop.cue)

    def notify(self, text: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notice, self._notice_left = text, seconds

    def act(self, action: Action) -> Action | None:
        """Carry out an action, or hand it back if it concerns the window or the disk."""
        if self.blank:
            self.blank = False
            return action if action is Action.QUIT else None
        before = self.screen, self.dialog, self.notice
        from_menu = isinstance(self.dialog, Menu) and action is Action.CONFIRM
        left = self._offer_to_dialog(self.dialog, action) if self.dialog else action
        if left and not (self.visit.in_lesson and left in PAGING):
            left = self.scene.act(left)
            if left in PLAYBACK and (from_menu or self.screen is Action.COMPARE):
                self._go(Action.WATCH)
                left = self.scene.act(left)
            elif left is Action.LOOPS and from_menu:
                self._go(Action.SOLVE)
                left = self.scene.act(left)
            if left is Action.MAZE_ALONE and from_menu and not self.scene.can_be_alone:
                self._go(Action.WATCH)
        if left:
            self.chooser.act(left, self.scene.shows_choice)
            self._move(left)
        self.scene.follow()
        if before[:2] != (self.screen, self.dialog) and before[2] == self.notice:
            self.notice = ""  # it was about what is no longer there
        return left if left in FOR_THE_APP else None

    def _offer_to_dialog(self, dialog: Dialog, action: Action) -> Action | None:
        answer = dialog.act(action)
        if answer and not dialog.keeps_open(answer):
            self.dialog = None
        return None if answer is Action.BACK else answer

    def _move(self, action: Action) -> None:
        visit = self.visit
        match action:
            case Action.BACK | Action.MAZE_ALONE if self.alone:
                self.alone = False
                self.notify("")
            case Action.MAZE_ALONE if self.scene.can_be_alone:
                self.alone = True
                key = visit.key_for(action) or visit.key_for(Action.CONFIRM)
                self.notify(visit.words("notice.alone", key=key), seconds=2)
            case Action.CONFIRM if self.alone:  # with one button, this is the way back
                self._move(Action.BACK)
            case Action.BACK | Action.END_LESSON if visit.in_lesson:
                visit.in_lesson = False
            case Action.BACK if visit.loops and self.screen is Action.WALK:
                self._go(Action.SOLVE)
            case Action.BACK if self.screen is not Action.WATCH:
                self._go(Action.WATCH)
            case Action.BACK | Action.CONFIRM | Action.MENU:
                plays = self.screen in (Action.WATCH, Action.RACE, Action.SOLVE) or visit.in_lesson
                self.dialog = Menu(visit, "play" if plays else "screens")
            case Action.NEXT_SCREEN | Action.PREVIOUS_SCREEN:
                self._go(turned(TABS, self.scene.tab, 1 if action is Action.NEXT_SCREEN else -1))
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
            case _ if action.screen and action is not self.screen:
                self._go(action)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if not self.blank:
            (self.dialog or self.scene).hold(action, seconds, dt)

    def work(self) -> bool:
        if not self.chooser.work():
            return self.scene.work()
        if not self.chooser.building:
            self.scene.follow()
        return True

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
        header, area, hint_bar = chrome.frame_of(canvas, tall_header=self.visit.in_lesson)
        if self.alone and not self.dialog:
            self.scene.draw_alone(canvas, canvas.box.inset(16))
        else:
            self._draw_framed(canvas, header, area, hint_bar)
        self._draw_notices(canvas, area)

    def _draw_framed(self, canvas: Canvas, header: Box, area: Box, hint_bar: Box) -> None:
        visit, hints = self.visit, self.scene.hints()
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

    def _draw_notices(self, canvas: Canvas, area: Box) -> None:
        if building := self.chooser.building:
            card = area.middle(560, 130)
            canvas.framed(card, canvas.theme.dim)
            text, bar = card.inset(36, 24).cut_top(56, gap=14)
            canvas.text(text, canvas.words("notice.shaping"), align=CENTRE)
            canvas.busy(bar, building.slices)
        elif self.notice:
            chrome.draw_pill(canvas, area.cut_bottom(260)[0], self.notice, 33)
