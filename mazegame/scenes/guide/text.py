"""The words on each page of the Guide."""

from mazegame import algorithms, solvers
from mazegame.board.legend import draw_mark
from mazegame.ui import hints
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, TOP_LEFT, Canvas
from mazegame.ui.chrome import Hint, draw_caps, hint
from mazegame.ui.keycaps import Keycaps

KEYS_TO_KNOW = (
    hints.PLAY,
    hints.STEP,
    hints.ALGORITHM,
    hints.NEW_MAZE,
    hint("walk", Action.WALK),
    hints.SCREENS,
    hints.MENU,
)
MARKS_TO_KNOW = {
    "colours": (
        "wall",
        "undug",
        "candidate",
        "working",
        "maker",
        "focus",
        "solution",
        "start",
        "goal",
    ),
    "signs": ("target", "run", "closed_run", "coin", "wandered"),
}


def draw_guide_text(
    canvas: Canvas,
    box: Box,
    page: str,
    keycaps: Keycaps,
    keys: tuple[Hint, ...],
    screens: tuple[Action, ...],
) -> None:
    words, size = canvas.words, 40 if canvas.wide else BODY
    canvas.panel(box)
    box = box.inset(32, 24)
    if page in algorithms.BY_ID:
        family = words(f"family.{algorithms.BY_ID[page].family}")
        titles = words("guide.how", family=family), words("guide.look")
        _draw_halves(canvas, box, titles, (words(f"{page}.how"), words(f"{page}.texture")), size)
    elif page in solvers.BY_ID:
        titles = words("guide.how_it_solves"), words("guide.good")
        _draw_halves(canvas, box, titles, (words(f"{page}.how"), words(f"{page}.good")), size)
    elif page == "use":
        _draw_keys(canvas, box, keycaps, keys, size)
    elif page == "screens":
        _draw_screens(canvas, box, screens)
    elif page in MARKS_TO_KNOW:
        _draw_marks(canvas, box, page)
    else:
        canvas.text(box, words(f"guide.{page}.text"), size, align=TOP_LEFT)


def _draw_halves(
    canvas: Canvas, box: Box, titles: tuple[str, str], texts: tuple[str, str], size: int
) -> None:
    for half, title, text in zip(box.rows(2), titles, texts, strict=True):
        head, body = half.cut_top(44, gap=12)
        canvas.text(head, title, BODY, canvas.theme.dim, bold=True)
        canvas.text(body, text, size, align=TOP_LEFT)


def _draw_keys(
    canvas: Canvas, box: Box, keycaps: Keycaps, keys: tuple[Hint, ...], size: int
) -> None:
    lead, table = box.cut_top(220, gap=10)
    canvas.text(lead, canvas.words("guide.use.text"), size, align=TOP_LEFT)
    rows = iter(table.rows(len(KEYS_TO_KNOW)))
    for actions, text in keys:
        if caps := keycaps.of(actions, canvas.words.language):
            left, right = next(rows).cut_left(250, gap=16)
            draw_caps(canvas, left, caps)
            canvas.text(right, canvas.words(f"hint.{text}"), size)


def _draw_screens(canvas: Canvas, box: Box, screens: tuple[Action, ...]) -> None:
    rows = box.middle(box.w, min(box.h, 130 * len(screens))).rows(len(screens))
    for screen, row in zip(screens, rows, strict=True):
        name, about = row.middle(row.w, 86).rows(2)
        canvas.text(name, canvas.words(f"action.{screen}"), bold=True)
        canvas.text(about, canvas.words(f"guide.screens.{screen}"), BODY, canvas.theme.dim)


def _draw_marks(canvas: Canvas, box: Box, page: str) -> None:
    for mark, row in zip(MARKS_TO_KNOW[page], box.rows(len(MARKS_TO_KNOW[page])), strict=True):
        swatch, about = row.cut_left(44, gap=20)
        draw_mark(canvas, swatch, mark)
        canvas.text(about, canvas.words(f"guide.{page}.{mark}"))
