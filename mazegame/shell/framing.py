"""Drawing a visit: its screen, and the header, dialog, hints and notices round it and over it."""

from mazegame.scenes.visit import Visit
from mazegame.shell.kiosk import IdleClock, StaffKey
from mazegame.shell.navigator import Navigator
from mazegame.ui import chrome
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import Hint, hint

STAFF_NOTICE_AFTER = 1  # second
LESSON_HINTS = (
    hint("stop", Action.PREVIOUS_MILESTONE, Action.NEXT_MILESTONE),
    hint("blank", Action.BLANK),
)


def draw_visit(canvas: Canvas, navigator: Navigator) -> None:
    visit, scene, dialog = navigator.visit, navigator.scene, navigator.dialog
    if navigator.blank:
        canvas.panel(canvas.box.inset(-2), (0, 0, 0), radius=0)
        _draw_way_back(canvas, visit)
        return
    header, area, hint_bar = chrome.frame_of(canvas, tall_header=visit.in_lesson)
    if navigator.alone and not dialog:
        scene.draw_alone(canvas, _draw_way_back(canvas, visit))
    else:
        if scene.has_header:
            scene.draw(canvas, area)
            _draw_header(canvas, header, navigator)
        else:
            scene.draw(canvas, header._replace(h=area.bottom - header.y))
        if dialog:
            canvas.veil(canvas.box._replace(h=hint_bar.y - 10))
            dialog.draw(canvas, area)
        canvas.section(chrome.draw_hints, hint_bar, *_hints(navigator), visit.keycaps)
    _draw_notices(canvas, area, navigator)


def draw_warning(canvas: Canvas, staff: StaffKey, idle: IdleClock) -> None:
    """The countdown to the end of the exhibit, or of the visit."""
    if staff.seconds > STAFF_NOTICE_AFTER:
        warning = canvas.words("notice.staff_exit", seconds=int(staff.seconds_left) + 1)
    elif idle.countdown:
        warning = canvas.words("notice.idle", seconds=idle.countdown)
    else:
        return
    canvas.veil(canvas.box)
    chrome.draw_pill(canvas, canvas.box.inset(80, 30).cut_bottom(220)[0], warning)


def _draw_way_back(canvas: Canvas, visit: Visit) -> Box:
    """A kiosk's visitor may reach a bare screen by accident. Gives the room that is left."""
    whole = canvas.box.inset(16)
    if not visit.kiosk:
        return whole
    foot, rest = whole.cut_bottom(80, gap=8)
    key = visit.key_for(Action.CONFIRM)
    chrome.draw_pill(canvas, foot, canvas.words("notice.alone", key=key), 33)
    return rest


def _draw_header(canvas: Canvas, box: Box, navigator: Navigator) -> None:
    if navigator.visit.in_lesson:
        stops = navigator.stops
        caption = stops[navigator.stop].caption(canvas.words.language)
        canvas.section(chrome.draw_caption, box, caption, f"{navigator.stop + 1} / {len(stops)}")
    else:
        scene = navigator.scene
        canvas.section(chrome.draw_header, box, scene.heading(), scene.tab, navigator.visit.tabs)


def _hints(navigator: Navigator) -> tuple[tuple[Hint, ...], tuple[Hint, ...]]:
    """Those to show if there is room, and those that always stay."""
    scene, visit = navigator.scene, navigator.visit
    if navigator.dialog or navigator.screen is Action.HOME:
        hints = (navigator.dialog or scene).hints()
        return hints[:-1], hints[-1:]
    # With only arrows and one button, that button is the way to everything else.
    confirm = tuple(each for each in scene.hints() if Action.CONFIRM in each.actions)
    own = tuple(each for each in visit.useful(scene.hints()) if each not in confirm)
    language = hint("language", Action.LANGUAGE)
    if visit.in_lesson:
        at_the_end = navigator.stop == len(navigator.stops) - 1
        restart = [hint("restart_lesson", Action.RESTART_LESSON)] if at_the_end else []
        leave = [hint("leave_lesson", Action.BACK)] if visit.has(Action.END_LESSON) else []
        return (*restart, *LESSON_HINTS, *own), (*confirm, language, *leave)
    walk = [hint("walk", Action.WALK)] if Action.WALK in scene.offers else []
    back = hint("home" if navigator.way_back is Action.HOME else "back", Action.BACK)
    way_out = [back] if navigator.way_back is not navigator.screen else []
    return own, (*confirm, *walk, language, *way_out)


def _draw_notices(canvas: Canvas, area: Box, navigator: Navigator) -> None:
    if building := navigator.chooser.building:
        card = area.middle(560, 130)
        canvas.framed(card, canvas.theme.dim)
        text, bar = card.inset(36, 24).cut_top(56, gap=14)
        canvas.text(text, canvas.words("notice.shaping"), align=CENTRE)
        canvas.busy(bar, building.slices)
    elif navigator.notice:
        chrome.draw_pill(canvas, area.cut_bottom(260)[0], navigator.notice, 33)
