"""The 256 colours that a board is painted in, each known by a number."""

from enum import IntEnum
from functools import cache

import numpy as np

from mazegame.ui.theme import NIGHT, Colour, Theme, mix, rgb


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
    SOLUTION = 11


GROUP_INKS = range(16, 22)
FLOOD_INKS = range(64, 256)
_FLOOD_STOPS = [rgb(code) for code in (0xFDE725, 0x5EC962, 0x21918C, 0x3B6FB0, 0x8040B0)]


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
        Ink.FADED: theme.faded,
        Ink.CANDIDATE: theme.candidate,
        Ink.FOCUS: theme.focus,
        Ink.SOLUTION: theme.solution,
        Ink.TEXT: theme.text,
    }
    for ink, colour in named.items():
        colours[ink] = colour
    colours[GROUP_INKS.start : GROUP_INKS.stop] = theme.groups
    along = np.linspace(0, len(_FLOOD_STOPS) - 1, len(FLOOD_INKS), endpoint=False).tolist()
    for ink, place in zip(FLOOD_INKS, along, strict=True):
        colours[ink] = mix(_FLOOD_STOPS[int(place)], _FLOOD_STOPS[int(place) + 1], place % 1)
    return colours
