"""`mazegame config`: a settings file of the defaults."""

import argparse

from mazegame.cli.output import printing
from mazegame.settings import Settings
from mazegame.settings.template import settings_template


def run(settings: Settings, flags: argparse.Namespace) -> None:
    with printing() as out:
        out.write(settings_template())
