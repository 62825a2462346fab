"""Which algorithms the screens are given: those of the settings, or of a lesson's stop."""

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.content.lesson import Stop

SIDE_BY_SIDE = ("race", "compare")


def line_up_at(stop: Stop, usual: tuple[Algorithm, ...]) -> tuple[Algorithm, ...]:
    """The stop's own algorithm joins it wherever the screen cannot do without."""
    line_up = tuple(BY_ID[id] for id in stop.algorithms) if stop.algorithms else usual
    spared = stop.screen in SIDE_BY_SIDE and any(each.works_on(stop.form) for each in line_up)
    own = BY_ID[stop.algorithm]
    return line_up if spared or own in line_up else (*line_up, own)
