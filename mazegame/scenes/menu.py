"""The menu: every function of a screen, within reach of the arrows and Enter."""

from mazegame.scenes.scene import Dialog, Player, Scene
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import PAGING, SIDEWAYS, TABS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import Hint, caps_width, draw_caps
from mazegame.ui.theme import HIGHLIGHT, NIGHT

IN_A_LESSON = (Action.RESTART_LESSON, Action.END_LESSON, Action.BLANK)
GROUPS = {
    "play": (
        Action.PLAY,
        Action.FIRST_STEP,
        Action.LAST_STEP,
        Action.FASTER,
        Action.SLOWER,
        Action.NEXT_MILESTONE,
        Action.PREVIOUS_MILESTONE,
        Action.SLIDE_FORWARD,
        Action.SLIDE_BACK,
    ),
    "maze": (
        Action.WALK,
        Action.SOLUTION,
        Action.VIEW,
        Action.MAZE_ALONE,
        Action.NEW_SEED,
        Action.ENTER_SEED,
        Action.LARGER,
        Action.SMALLER,
        Action.NEXT_SHAPE,
        Action.NEXT_ALGORITHM,
        Action.LOOPS,
    ),
    "screens": (Action.HOME, Action.CODE, *TABS, Action.LESSON, *IN_A_LESSON),
    "settings": (
        Action.LANGUAGE,
        Action.THEME,
        Action.HELP,
        Action.SAVE_PICTURE,
        Action.FULLSCREEN,
        Action.QUIT,
    ),
}
ON_EVERY_SCREEN = frozenset({*GROUPS["screens"], *GROUPS["settings"]})
# These are often wanted several times over, so the menu stays for them.
REPEATED = frozenset(
    {
        *(Action.FASTER, Action.SLOWER, Action.SLIDE_FORWARD, Action.SLIDE_BACK, *PAGING),
        *(Action.VIEW, Action.LARGER, Action.SMALLER, Action.NEXT_SHAPE, Action.NEXT_ALGORITHM),
    }
)
ROW_HEIGHT, MOST_ROWS = 60, 12
HINTS = (hints.CHOOSE, hints.CLOSE, hints.CONFIRM)


class Menu(Dialog):
    def __init__(self, visit: Visit, screen: Action, scene: Scene) -> None:
        super().__init__(visit)
        offered = {*ON_EVERY_SCREEN, *scene.offers} - {screen}
        if visit.in_lesson:
            offered = offered - {Action.LESSON} | set(PAGING)
        else:
            offered -= set(IN_A_LESSON)
        self._offered = set(filter(visit.has, offered))
        self.groups = [group for group, items in GROUPS.items() if self._offered & set(items)]
        self.group = "play" if isinstance(scene, Player) or visit.in_lesson else "screens"
        if self.group not in self.groups:
            self.group = self.groups[0]
        self.cursor = 0

    def items(self) -> list[Action]:
        items = [action for action in GROUPS[self.group] if action in self._offered]
        items.sort(key=lambda action: not self._changes_stop(action))
        if self.group == "play" and self.visit.has(Action.HOME):
            items.append(Action.HOME)  # here too, so that it is never far
        return [*items, Action.BACK]

    def _changes_stop(self, action: Action) -> bool:
        """With no clicker, these are how a lesson goes on, so they come first."""
        return self.visit.in_lesson and action in PAGING

    def act(self, action: Action) -> Action | None:
        if action in SIDEWAYS:
            self.group, self.cursor = turned(self.groups, self.group, SIDEWAYS[action]), 0
        elif action in UPRIGHT:
            self.cursor = (self.cursor + UPRIGHT[action]) % len(self.items())
        elif action is Action.CONFIRM:
            return self.items()[self.cursor]
        else:
            return Action.BACK if action is Action.MENU else action
        return None

    def keeps_open(self, action: Action) -> bool:
        picked = action is self.items()[self.cursor] and not self._changes_stop(action)
        return (picked and action in REPEATED) or super().keeps_open(action)

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def _name(self, item: Action) -> str:
        if item is Action.BACK:
            return "hint.close"
        return f"lesson.{item}" if self._changes_stop(item) else f"action.{item}"

    def draw(self, canvas: Canvas, area: Box) -> None:
        theme, words, items = canvas.theme, canvas.words, self.items()
        height = 116 + ROW_HEIGHT * len(items)
        if canvas.upright:
            box = area.cut_bottom(116 + ROW_HEIGHT * MOST_ROWS)[0]._replace(h=height)
        else:
            box = area.cut_right(700)[0]._replace(h=height)
        canvas.framed(box, theme.dim)
        tabs, rows = box.inset(20).cut_top(62, gap=14)
        for group, cell in zip(self.groups, tabs.columns(len(self.groups)), strict=True):
            current = group == self.group
            canvas.text(
                cell,
                words(f"menu.{group}"),
                30,
                None if current else theme.dim,
                CENTRE,
                bold=current,
            )
            canvas.panel(
                cell.cut_bottom(6 if current else 2)[0], theme.working if current else theme.raised
            )
        for number, (item, row) in enumerate(zip(items, rows.rows(len(items)), strict=True)):
            chosen = number == self.cursor
            if chosen:
                canvas.panel(row.inset(0, 2), HIGHLIGHT, radius=12)
            text = row.inset(18, 0)
            if caps := self.visit.caps_for(item):
                keys, text = text.cut_right(min(220, caps_width(canvas, caps)), gap=10)
                draw_caps(canvas, keys, caps)
            canvas.text(
                text, words(self._name(item)), colour=NIGHT if chosen else None, bold=chosen
            )
