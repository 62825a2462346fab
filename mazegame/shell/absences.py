"""What the settings leave out of the exhibit."""

from mazegame.games.quiz import can_ask_about
from mazegame.settings import Settings
from mazegame.ui.actions import PLACES, TABS, Action

NOT_IN_KIOSK = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})


def absent_from(settings: Settings) -> frozenset[Action]:
    absent = _absent_screens(settings)
    if len(set(TABS) - absent) < 2:
        absent |= {Action.NEXT_SCREEN, Action.PREVIOUS_SCREEN}
    if absent & {Action.HOME, Action.LESSON}:
        absent.add(Action.END_LESSON)  # there is no lesson, or nothing else
    if settings.kiosk:
        absent |= NOT_IN_KIOSK
    if len(settings.languages_shown) == 1:
        absent.add(Action.LANGUAGE)
    return frozenset(absent)


def _absent_screens(settings: Settings) -> set[Action]:
    kept = {PLACES[name] for name in settings.screens} - {Action.HOME, Action.CODE}
    if settings.code:
        kept.add(Action.CODE)
    if len(kept) > 1 and not can_ask_about(settings.algorithms):
        kept.discard(Action.QUIZ)
    if len(kept) > 1:
        kept.add(Action.HOME)
    return set(PLACES.values()) - kept
