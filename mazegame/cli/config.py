"""`mazegame config`: a settings file of the defaults, once any that is given has passed."""

import argparse
import os

from mazegame.cli.exhibit import check_before_starting
from mazegame.cli.output import printing, tell
from mazegame.settings import Settings
from mazegame.settings.template import settings_template


def run(settings: Settings, flags: argparse.Namespace) -> None:
    check_before_starting(settings, flags)  # the kiosk's installer relies on this
    if (log := settings.visit_log) and not os.path.isdir(log.parent):  # noqa: PTH112, never raises
        tell(f"mazegame: there is no folder {log.parent}, so no visit can be logged yet.")
    with printing() as out:
        out.write(settings_template())
