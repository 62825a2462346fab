"""The last stage before the screen: whatever is drawn, what is shown never flashes.

WCAG 2.3.1 allows three flashes (six opposite changes) a second, over a quarter of any ninth of the
screen. A change is one of 10% in luminance, or one to or from a saturated red. The guard watches a
grid of points. When a frame would give too many of them a fourth change within a second, it is not
shown at once but faded in, slowly enough that no point can change more than three times more in
that second. The app runs on behind the fade.
"""

from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazegame.ui.theme import luminance

COLUMNS, ROWS = 96, 54
POINTS = COLUMNS * ROWS
# These five are all stricter than the standard, to cover what sampling misses.
LIGHT_CHANGE = 0.08
RED_SHARE = 0.75
RED_CHANGE = 0.05
AREA = 0.17
MEMORY_SECONDS = 1.1
CALM_SECONDS = 0.35
CROSS_FADE_SECONDS = 0.14

_LINEAR = np.array([luminance((level,) * 3) for level in range(256)], np.float32)
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)
# Each point lies somewhere in its cell, so that no regular pattern of walls can hide between them.
_chance = Random(0)
_DOWN, _ACROSS = np.array(
    [
        ((row + _chance.random()) / ROWS, (column + _chance.random()) / COLUMNS)
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]
).T


class FlashGuard:
    def __init__(self) -> None:
        self._colours = np.zeros(POINTS, np.uint32)
        self._history = _History()
        self._places = np.zeros(POINTS, np.intp)
        self._target = Surface((0, 0), depth=32)  # kept, as fresh memory is slow to touch
        self._shown: Surface | None = None  # what the screen shows, or is fading to
        self._fading = False
        self._fade_from = self._fade_until = 0.0
        self._missed = False  # the frame has changed behind a fade
        self._cross_fade = False

    def cross_fade(self) -> None:
        """Fade into the next frame even if it is safe, as decoration."""
        self._cross_fade = True

    def has_room(self, now: float) -> bool:
        """Whether the screen is calm enough to bear changes that the guard cannot fade."""
        return not self._fading and _fullest_ninth(self._history.changed_twice(now)) <= AREA

    def use_up_room(self, now: float) -> None:
        """Such changes are being made, so for a second every large one of ours must be faded."""
        self._history.fill(now)

    def show(
        self, frame: Surface, patches: list[Rect], screen: Surface, now: float, wait: bool = False
    ) -> bool:
        """Bring the screen toward the frame, which has changed in `patches`. True if it moved.

        With `wait`, it only finishes any fade, and catches up later.
        """
        if resized := frame.get_size() != self._target.get_size():
            if self._shown:  # a resize moves everything, and may show black on the way
                self.use_up_room(now)
            self._stretch_to(frame, screen)
        if self._fading:
            self._missed |= bool(patches)
            self._fade(screen, now)
            return True
        if wait:
            self._missed |= bool(patches)
            return resized
        if self._missed:
            patches, self._missed = [frame.get_rect()], False
        if not patches:
            return False

        if seconds := self._seconds_to_fade(frame, now):
            self._target.blit(frame)
            self._shown = self._target
            self._fading, self._fade_from, self._fade_until = True, now, now + seconds
            return resized
        for patch in patches:
            screen.blit(frame, patch, patch)
        self._shown = frame
        return True

    def _stretch_to(self, frame: Surface, screen: Surface) -> None:
        """A resized screen starts from its old picture, so that resizing is no way round a fade."""
        size = width, height = frame.get_size()
        self._places = (_DOWN * height).astype(np.intp) * width + (_ACROSS * width).astype(np.intp)
        old = self._shown or frame
        self._target = pygame.transform.smoothscale(old, size)
        self._target.set_alpha(None)
        screen.blit(self._target)
        self._missed = True

    def _fade(self, screen: Surface, now: float) -> None:
        """The target stays fixed to the end, so every pixel moves one way only."""
        if now >= self._fade_until:
            self._target.set_alpha(None)
            self._fading = False
        else:
            self._target.set_alpha(
                int(255 * (now - self._fade_from) / (self._fade_until - self._fade_from))
            )
            self._fade_from = now
        screen.blit(self._target)

    def _seconds_to_fade(self, frame: Surface, now: float) -> float:
        """Note what this frame does to each point, and judge it. 0 is to show it at once."""
        decorated, self._cross_fade = self._cross_fade, False
        before, self._colours = self._colours, pygame.surfarray.pixels2d(frame).T.take(self._places)
        points = np.flatnonzero(self._colours != before)
        if not len(points):
            return 0
        shifts = np.array(frame.get_shifts()[:3], np.uint32)
        new = self._colours[points, None] >> shifts & 0xFF
        flashing = self._history.would_flash(points, _levels(new), now)
        if not flashing and not decorated:
            return 0

        doubling_back = np.zeros(POINTS, np.bool_)
        doubling_back[points] = _doubles_back(before[points, None] >> shifts & 0xFF, new)
        if _fullest_ninth(doubling_back) > AREA:  # then a fade is two changes, and a cut only one
            return 2 * CALM_SECONDS if flashing else 0
        return CALM_SECONDS if flashing else CROSS_FADE_SECONDS


def _levels(colours: NDArray[np.integer]) -> NDArray[np.float32]:
    """Two rows, the light and the redness of each colour, scaled so that a move of 1 is a change.

    WCAG 2.2 counts a wide move in hue to or from a saturated red. No two saturated reds are so far
    apart, so it is enough to count each arrival and departure. WCAG 2.0 also counts a red that
    brightens or dims.
    """
    linear = _LINEAR.take(colours)
    red, others = linear[:, 0], linear[:, 1] + linear[:, 2]
    saturated = red > RED_SHARE * (red + others)
    return np.array(
        [linear @ _WEIGHTS / LIGHT_CHANGE, saturated * (1 + (red - others) / RED_CHANGE)]
    )


def _doubles_back(old: NDArray[np.integer], new: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Between vivid colours a fade can pass through a darker one, or through red."""
    start, *between, end = (_levels((old * (4 - part) + new * part) // 4) for part in range(5))
    below = np.minimum(start, end) - np.min(between, axis=0)
    above = np.max(between, axis=0) - np.maximum(start, end)
    return np.asarray((np.maximum(below, above) >= 1).any(axis=0))


class _History:
    """When each level last changed: first the light of every point, then the redness of each."""

    def __init__(self) -> None:
        # The lowest and highest that each level has been since it last changed direction.
        self._low, self._high = np.zeros((2, 2 * POINTS), np.float32)
        self._changed_at = np.full((2 * POINTS, 3), -np.inf)  # its last three changes
        self._hot_until = np.full(POINTS, -np.inf)

    def would_flash(
        self, points: NDArray[np.intp], levels: NDArray[np.float32], now: float
    ) -> bool:
        """Note the new levels of these points. True if too many are changing too often."""
        which, level = np.concatenate([points, points + POINTS]), levels.ravel()
        low, high = self._low[which], self._high[which]
        rose, fell = level - low >= 1, high - level >= 1
        # After a rise only a fall counts, and the other way round: NaN shuts that side.
        self._low[which] = np.where(rose, np.nan, np.where(fell, level, np.minimum(low, level)))
        self._high[which] = np.where(fell, np.nan, np.where(rose, level, np.maximum(high, level)))
        changed = which[rose | fell]
        hot = changed[self._changed_at[changed, 0] > now - MEMORY_SECONDS]
        self._changed_at[changed, :2] = self._changed_at[changed, 1:]
        self._changed_at[changed, 2] = now
        self._hot_until[hot % POINTS] = now + MEMORY_SECONDS
        return len(hot) > 0 and _fullest_ninth(self._hot_until > now) > AREA

    def changed_twice(self, now: float) -> NDArray[np.bool_]:
        light, redness = np.split(self._changed_at[:, 1] > now - MEMORY_SECONDS, 2)
        return light | redness

    def fill(self, now: float) -> None:
        """As if every level had just changed three times."""
        self._changed_at[:] = now


def _fullest_ninth(marked: NDArray[np.bool_]) -> float:
    """The largest share of marked points in any window a third as wide and high as the screen."""
    rows, columns = ROWS // 3, COLUMNS // 3
    if np.count_nonzero(marked) <= AREA * rows * columns:
        return 0
    sums = np.pad(marked.reshape(ROWS, COLUMNS).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    inside = (
        sums[rows:, columns:]
        - sums[:-rows, columns:]
        - sums[rows:, :-columns]
        + sums[:-rows, :-columns]
    )
    return float(inside.max() / (rows * columns))
