"""`mazegame config`: a settings file of the defaults, once any that is given has passed."""

import argparse

from mazegame.cli.exhibit import check_before_starting
from mazegame.cli.output import printing
from mazegame.settings import Settings
from mazegame.settings.template import settings_template


def run(settings: Settings, flags: argparse.Namespace) -> None:
    check_before_starting(settings, flags)  # the kiosk's installer relies on this
    with printing() as out:
        out.write(settings_template())
