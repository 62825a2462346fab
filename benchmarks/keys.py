"""A key for each screen, so that no benchmark depends on the order of tabs or cards."""

from string import ascii_lowercase

from mazegame.settings.bindings import DEFAULT_BINDINGS, with_defaults
from mazegame.ui.actions import PLACES, Action

KEY_TO = {name: f"ctrl+{letter}" for name, letter in zip(PLACES, ascii_lowercase, strict=False)}
END_LESSON = "ctrl+z"
KEYS = with_defaults(
    {
        **{to: (*DEFAULT_BINDINGS[to], KEY_TO[name]) for name, to in PLACES.items()},
        Action.END_LESSON: (END_LESSON,),
        **dict.fromkeys((Action.QUIT, Action.FULLSCREEN), ()),  # these concern only the window
    }
)
