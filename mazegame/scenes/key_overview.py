"""All the keys on one page, as they are really bound."""

from math import ceil

from mazegame.scenes.scene import Dialog, Scene
from mazegame.scenes.visit import Visit
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, LARGE, Canvas
from mazegame.ui.chrome import Hint, draw_caps, hint

ROWS = {
    "action.play": (Action.PLAY,),
    "keys.step": (Action.LEFT, Action.RIGHT),
    "keys.slide": (Action.SLIDE_BACK, Action.SLIDE_FORWARD),
    "keys.milestone": (Action.PREVIOUS_MILESTONE, Action.NEXT_MILESTONE),
    "keys.ends": (Action.FIRST_STEP, Action.LAST_STEP),
    "keys.speed": (Action.SLOWER, Action.FASTER),
    "hint.algorithm": (Action.UP, Action.DOWN),
    "keys.number": (Action.DIGIT_1, Action.DIGIT_0),
    "keys.size": (Action.SMALLER, Action.LARGER),
    "keys.screens": (Action.PREVIOUS_SCREEN, Action.NEXT_SCREEN),
    "keys.confirm": (Action.CONFIRM,),
    "hint.back": (Action.BACK,),
    **{
        f"action.{action}": (action,)
        for action in (
            Action.NEW_SEED,
            Action.ENTER_SEED,
            Action.NEXT_SHAPE,
            Action.NEXT_ALGORITHM,
            Action.LOOPS,
            Action.SOLUTION,
            Action.VIEW,
            Action.MAZE_ALONE,
            Action.WALK,
            Action.SAVE_PICTURE,
            Action.COMPARE,
            Action.LESSON,
            Action.LANGUAGE,
            Action.THEME,
            Action.FULLSCREEN,
            Action.QUIT,
        )
    },
}
ARROW_ROWS = ("keys.step", "hint.algorithm")
KEYS_WIDTH = 330


class KeyOverview(Dialog):
    def __init__(self, visit: Visit, scene: Scene) -> None:
        super().__init__(visit)
        self._scene = scene

    def act(self, action: Action) -> Action | None:
        return Action.BACK if action in (Action.CONFIRM, Action.HELP) else action

    def hints(self) -> tuple[Hint, ...]:
        return (hint("close", Action.CONFIRM),)

    def _rows(self) -> dict[str, tuple[str, ...]]:
        """The keys for each thing that can be done here."""
        visit, rows = self.visit, dict(ROWS)
        if len(digits := list(visit.picks)) > 1:
            rows["keys.number"] = digits[0], digits[-1]
        else:
            for entry in ("keys.number", "hint.algorithm", "action.next_algorithm"):
                del rows[entry]
        if not visit.has(Action.SOLVE):
            del rows["action.loops"]
        caps = {entry: visit.caps_for(*actions) for entry, actions in rows.items()}
        if len(digits) > 2 and (ends := caps["keys.number"]):
            caps["keys.number"] = ends[0], "…", ends[1]
        return {entry: keys for entry, keys in caps.items() if keys}

    def _meaning_of(self, entry: str) -> str:
        """Only the arrows differ from screen to screen, and its own hints say how."""
        if entry in ARROW_ROWS:
            for actions, text in self._scene.hints():
                if set(ROWS[entry]) <= set(actions) and text != "step":  # which ours says more of
                    return f"hint.{text}"
        return entry

    def draw(self, canvas: Canvas, area: Box) -> None:
        words = canvas.words
        canvas.framed(area, canvas.theme.dim)
        title, table = area.inset(32, 20).cut_top(60, gap=8)
        canvas.text(title, words("action.help"), LARGE, bold=True)
        if canvas.upright:
            cells = [(row, KEYS_WIDTH) for row in table.rows(len(ROWS))]
        else:
            left, right = table.cut_left(table.w * 0.56, gap=20)
            halves = ((left, KEYS_WIDTH), (right, 150))
            cells = [
                (row, width) for half, width in halves for row in half.rows(ceil(len(ROWS) / 2))
            ]
        rows = self._rows()
        for (entry, caps), (cell, width) in zip(rows.items(), cells, strict=False):
            keys, text = cell.cut_left(width, gap=14)
            draw_caps(canvas, keys, caps)
            canvas.text(text, words(self._meaning_of(entry)), BODY)
