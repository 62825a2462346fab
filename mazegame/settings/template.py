"""The commented settings file that `mazegame config` prints."""

import json
import textwrap

from mazegame import algorithms
from mazegame.settings import KIOSK_IDLE_SECONDS, SCENES, Settings
from mazegame.settings.bindings import NAMED_KEYS

_TEMPLATE = """\
# Mazegame settings. Use them with: mazegame --config FILE
# Save the file as UTF-8. Every line may be left out, and a flag beats the file.

{algorithms}
algorithm = "{it.algorithm}"

# 0 to 999999999. Left out, each start and each reset draws a fresh one.
# seed = 2026

# Rooms across and down, each 2 to 200.
size = "{it.size[0]}x{it.size[1]}"

# The first screen: {scenes}.
scene = "{it.scene}"

# "ja" or "en". Left out, it follows the system, or else is English.
# language = "en"

# "dark" or "light". Light shows better on a weak projector.
theme = "{it.theme}"

# false is fullscreen. For a window, true or a size such as "1280x720".
windowed = false

# Which display to use, counting from 0.
display = {it.display}

# A kiosk starts in the attract loop, and visitors cannot quit or save files.
kiosk = false

# Seconds without a key before everything is reset; 0 is never.
# Left out, it is {idle} in a kiosk and never elsewhere.
# idle_seconds = {idle}

# How long staff hold the staff_exit key to leave a kiosk, 1 to 60.
staff_exit_seconds = {it.staff_exit_seconds}

# true turns off gliding, sweeping and other decoration.
reduced_motion = false

# Each action and its keys. Hints show the first. A key may have only one action.
{key_names}
[keys]
{keys}

# What hints call a key: one label, or one for each language.
[labels]
# space = "red button"
# enter = {{ en = "OK", ja = "OK" }}
"""


def _comment(text: str) -> str:
    return textwrap.fill(
        text, 88, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
    )


def settings_template() -> str:
    defaults = Settings()
    return _TEMPLATE.format(
        it=defaults,
        idle=KIOSK_IDLE_SECONDS,
        scenes=", ".join(SCENES),
        algorithms=_comment(f"One of {', '.join(algorithms.IDS)}."),
        key_names=_comment(
            f"A key is a letter, a digit, a punctuation mark, or one of {', '.join(NAMED_KEYS)}. "
            'Put "ctrl+", "alt+" or "shift+" in front for a combination.'
        ),
        keys="\n".join(f"{action} = {json.dumps(keys)}" for action, keys in defaults.keys.items()),
    )
