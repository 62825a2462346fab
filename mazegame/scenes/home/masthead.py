"""The top of Home: the museum's nameplate, the question, and the other languages."""

from mazegame.board.buttons import draw_card
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LABEL, LARGE, Canvas
from mazegame.ui.chrome import caps_width, draw_caps
from mazegame.ui.keycaps import Keycaps
from mazegame.ui.nameplate import nameplate

OFFER_HEIGHT, GAP = 68, 44
LEAST_QUESTION = 420  # where the languages leave it less room, it is left out
# The size of an offer's type, its padding and the gap after it: as usual, and in a crowd.
ROOMY, CROWDED = (BODY, 52, 22), (LABEL, 24, 14)


def draw_masthead(canvas: Canvas, area: Box, chosen: str, keycaps: Keycaps) -> Box:
    """Returns the rest of the area."""
    size, height, gap = 68 if canvas.wide else 60, 95 if canvas.upright else 104, GAP
    if (plate := nameplate(canvas, area.w)).height:
        band, area = area.cut_top(8)[1].cut_top(plate.height, gap=14)
        plate.draw(canvas, band, centred=False)
        if canvas.words("exhibit.title"):  # which is now the heading
            size, height, gap = LARGE, OFFER_HEIGHT, GAP - 8
    two_rows = canvas.upright and bool(canvas.words.others)
    top, rest = area.cut_top(height * (1 + two_rows), gap)
    question, offers = top.rows(2) if two_rows else (top, top)
    free = _draw_offers(canvas, offers.middle(offers.w, OFFER_HEIGHT), chosen, keycaps)
    if two_rows or free >= LEAST_QUESTION:
        question = question if two_rows else question._replace(w=free)
        canvas.text(question, canvas.words("home.title"), size, bold=True)
    return rest


def _draw_offers(canvas: Canvas, box: Box, chosen: str, keycaps: Keycaps) -> float:
    """From the right. Returns the width that is left."""
    names = {words.language: words("language.name") for words in canvas.words.others}
    if not names:
        return box.w
    caps = keycaps.of((Action.LANGUAGE,), canvas.words.language)
    key_width = caps_width(canvas, caps) if caps else 0
    for size, padding, gap in (ROOMY, CROWDED):
        widths = [canvas.width_of(name, size, bold=True) + padding for name in names.values()]
        room = box.w - key_width - gap * len(names)
        if sum(widths) <= room - LEAST_QUESTION * (not canvas.upright):
            break
    squeeze = min(1, room / sum(widths))
    for (language, name), width in reversed(list(zip(names.items(), widths, strict=True))):
        card, box = box.cut_right(width * squeeze, gap)
        draw_card(canvas, card, language == chosen, radius=22)
        canvas.text(card.inset(4, 0), name, size, align=CENTRE, bold=True)
    if caps:
        key, box = box.cut_right(key_width, gap=20)
        draw_caps(canvas, key, caps)
    return box.w
