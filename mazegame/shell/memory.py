"""Limiting memory over a long day, without pauses while someone is watching."""

import gc
import sys

from mazegame.board.slider import curve_image
from mazegame.maze.grid import grid_of
from mazegame.study.recording import recording_of
from mazegame.ui.charts import census_image
from mazegame.ui.sprites import sprite
from mazegame.ui.text import forget_text


def collect_garbage_rarely() -> None:
    """A garbage collection drops frames and finds nothing, as the app leaves no cycles."""
    gc.freeze()
    gc.set_threshold(100_000)


def clear_up_after_visit() -> None:
    """Python gives memory back in large arenas, and one small survivor keeps a whole arena."""
    for shared in (recording_of, grid_of, sprite, curve_image, census_image):
        shared.cache_clear()
    forget_text()
    # The interpreter also keeps the attribute names that C code made up for its look-ups.
    if sys.version_info >= (3, 13):
        sys._clear_internal_caches()
    else:
        sys._clear_type_cache()
    gc.collect()  # for its side effect: it empties the interpreter's lists of spare objects
