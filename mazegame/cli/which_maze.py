"""The seed and the shape that a command is to use."""

from random import Random

from mazegame.cli.output import tell
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.maze.shape import Form
from mazegame.settings import Settings, SettingsError


def seed_of(settings: Settings) -> int:
    return Random().choice(SHORT_SEEDS) if settings.seed is None else settings.seed


def checked_form(settings: Settings) -> Form:
    """The shape, once it is known to suit the size and any warning has been given."""
    form, (width, height) = settings.form, settings.size
    if min(width, height) < form.least_side:
        raise SettingsError(
            f"the shape {form.id} needs a size of at least {form.least_side}x{form.least_side}, "
            f"not {width}x{height}."
        )
    for remark in form.remarks(settings.size):
        tell(f"mazegame: {remark}")
    return form
