"""What must be told apart can be, under protanopia and deuteranopia too."""

from itertools import combinations

import pytest

from mazegame.board.inks import GROUP_INKS, Ink, palette
from mazegame.ui.theme import THEMES
from tests.colour_vision import APART, distance

each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
# Inks that meet on one board with only their colour to tell them apart, as on the finest maze.
# S, G and the focus have shapes of their own, and lines over the flood an edge.
TOGETHER = {
    "digging": (Ink.FLOOR, Ink.WALL, Ink.UNDUG, Ink.WORKING, Ink.CANDIDATE),
    "wandering": (Ink.LONE, Ink.WALL, Ink.WORKING, Ink.FADED),
    "seeking": (Ink.LONE, Ink.TARGET, Ink.WALL, Ink.WORKING),
    "runs": (Ink.FLOOR, Ink.UNDUG, Ink.RUN, Ink.CLOSED_RUN, Ink.WALL, Ink.WORKING),
    "walking": (Ink.FLOOR, Ink.WALL, Ink.WORKING, Ink.FADED, Ink.SOLUTION),
    "views": (Ink.FLOOR, Ink.WALL, Ink.WORKING, Ink.CANDIDATE, Ink.FADED, Ink.SOLUTION),
    "searching": (Ink.FLOOR, Ink.WALL, Ink.SEEN, Ink.WORKING, Ink.CANDIDATE, Ink.SOLUTION),
    "following a wall": (Ink.FLOOR, Ink.WALL, Ink.SEEN, Ink.WORKING, Ink.TOUCHED, Ink.SOLUTION),
    "filling": (Ink.FLOOR, Ink.WALL, Ink.UNDUG, Ink.WORKING, Ink.CANDIDATE, Ink.SOLUTION),
    "groups": (Ink.LONE, Ink.WALL, *GROUP_INKS),
}


def test_the_simulation_confuses_what_such_eyes_confuse():
    assert distance((0x8E, 0x9C, 0xC6), (0xFF, 0x7B, 0xC8)) < 5  # slate and pink
    assert distance((150, 60, 50), (60, 110, 40)) < 12  # brick and leaf
    assert distance((0, 0, 0), (255, 255, 255)) == pytest.approx(100, abs=0.1)


@each_theme
@pytest.mark.parametrize("inks", TOGETHER.values(), ids=TOGETHER)
def test_inks_that_meet_are_far_apart(theme, inks):
    colours = palette(theme)
    gaps = {(a, b): distance(colours[a], colours[b]) for a, b in combinations(inks, 2)}
    assert {pair: gap for pair, gap in gaps.items() if gap < APART} == {}


@each_theme
def test_the_focus_stands_out_from_its_own_backing(theme):
    assert distance(theme.focus, theme.floor) >= APART
