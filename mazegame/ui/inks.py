"""The 256 colours that a board is painted in, each known by a number."""

from colorsys import hsv_to_rgb
from enum import IntEnum
from functools import cache

import numpy as np

from mazegame.ui.theme import NIGHT, Colour, Theme, luminance, mix, rgb


class Ink(IntEnum):
    FLOOR = 0
    WALL = 1
    UNDUG = 2
    LONE = 3
    REGION = 4
    NIGHT = 5
    WORKING = 6
    FADED = 7
    CANDIDATE = 8
    FOCUS = 9
    TEXT = 10


GROUP_INKS = range(16, 35)  # a prime count, so that rooms in one column differ
FLOOD_INKS = range(64, 256)
_FLOOD_STOPS = [rgb(code) for code in (0xFDE725, 0x5EC962, 0x21918C, 0x3B6FB0, 0x8040B0)]


def _tint(hue: float, wanted: float) -> Colour:
    """All groups are equally bright, so that a merge changes colour without a flash."""
    red, green, blue = (round(255 * part) for part in hsv_to_rgb(hue, 0.62, 1))
    colour = red, green, blue
    toward = (0, 0, 0) if luminance(colour) > wanted else (255, 255, 255)
    low, high = 0.0, 1.0
    for _ in range(7):
        share = (low + high) / 2
        if (luminance(mix(colour, toward, share)) > wanted) == (toward[0] == 0):
            low = share
        else:
            high = share
    return mix(colour, toward, low)


@cache
def palette(theme: Theme) -> list[Colour]:
    colours = [theme.floor] * 256
    named: dict[int, Colour] = {
        Ink.WALL: theme.wall,
        Ink.UNDUG: theme.undug,
        Ink.LONE: mix(theme.floor, theme.undug, 0.62),
        Ink.REGION: theme.region,
        Ink.NIGHT: NIGHT,
        Ink.WORKING: theme.working,
        Ink.FADED: mix(theme.floor, theme.dim, 0.68),
        Ink.CANDIDATE: theme.candidate,
        Ink.FOCUS: theme.focus,
        Ink.TEXT: theme.text,
    }
    for ink, colour in named.items():
        colours[ink] = colour
    for number, ink in enumerate(GROUP_INKS):
        colours[ink] = _tint(number * 7 / len(GROUP_INKS) % 1, theme.group_luminance)
    along = np.linspace(0, len(_FLOOD_STOPS) - 1, len(FLOOD_INKS), endpoint=False).tolist()
    for ink, place in zip(FLOOD_INKS, along, strict=True):
        colours[ink] = mix(_FLOOD_STOPS[int(place)], _FLOOD_STOPS[int(place) + 1], place % 1)
    return colours
