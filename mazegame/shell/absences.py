"""What the settings leave out of the exhibit."""

from mazegame.settings import Settings
from mazegame.ui.actions import Action

NOT_IN_KIOSK = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})


def absent_from(settings: Settings) -> frozenset[Action]:
    absent: set[Action] = set()
    if settings.kiosk:
        absent |= NOT_IN_KIOSK
    if not settings.code:
        absent.add(Action.CODE)
    if len(settings.languages_shown) == 1:
        absent.add(Action.LANGUAGE)
    return frozenset(absent)
