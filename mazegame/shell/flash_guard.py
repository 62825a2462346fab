"""The last stage before the screen: whatever is drawn, what is shown never flashes.

WCAG 2.3.1 allows three flashes (six opposite changes of 10% in luminance) a second, over a quarter
of any ninth of the screen. The guard watches a grid of points. When a frame would give too many of
them a fourth change within a second, it is not shown at once but faded in, slowly enough that no
point can change more than three times more in that second. The app runs on behind the fade.
"""

from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface

from mazegame.ui.theme import luminance

COLUMNS, ROWS = 96, 54
CHANGE = 0.08  # these three are all stricter than the standard, to cover what sampling misses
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
        points = ROWS * COLUMNS
        self._pixels = np.zeros(points, np.uint32)
        # The darkest and brightest that each point has been since it last changed direction.
        self._low, self._high = np.zeros(points, np.float32), np.zeros(points, np.float32)
        self._changed_at = np.full((points, 3), -np.inf)  # its last three changes
        self._hot_until = np.full(points, -np.inf)
        self._size = (0, 0)
        self._places = np.zeros(points, np.intp)
        self._target = Surface(self._size, depth=32)  # kept, as fresh memory is slow to touch
        self._fading = False
        self._fade_from = self._fade_until = 0.0
        self._missed = False  # the frame has changed behind a fade
        self._cross_fade = False

    def cross_fade(self) -> None:
        """Fade into the next frame even if it is safe, as decoration."""
        self._cross_fade = True

    def show(self, frame: Surface, patches: list[Rect], screen: Surface, now: float) -> bool:
        """Bring the screen toward the frame, which has changed in `patches`. True if it moved."""
        resized = frame.get_size() != self._size
        if resized:
            self._size = width, height = frame.get_size()
            self._places = (_DOWN * height).astype(np.intp) * width + (_ACROSS * width).astype(
                np.intp
            )
            self._target = frame.copy()
            self._fading, self._missed = False, True
        if self._fading:
            self._missed |= bool(patches)
            self._fade(screen, now)
            return True
        if self._missed:
            patches, self._missed = [frame.get_rect()], False
        if not patches:
            return False

        seconds = (
            CALM_SECONDS if self._would_flash(frame, now) else CROSS_FADE_SECONDS * self._cross_fade
        )
        self._cross_fade = False
        if seconds and not resized:
            self._target.blit(frame)
            self._fading, self._fade_from, self._fade_until = True, now, now + seconds
            return False
        for patch in patches:
            screen.blit(frame, patch, patch)
        return True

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

    def _would_flash(self, frame: Surface, now: float) -> bool:
        """Note what this frame does to each point, and judge it."""
        pixels = pygame.surfarray.pixels2d(frame).T.take(self._places)
        points = np.flatnonzero(pixels != self._pixels)
        self._pixels = pixels
        if not len(points):
            return False
        shifts = np.array(frame.get_shifts()[:3], np.uint32)
        light = _LINEAR.take(pixels[points, None] >> shifts & 0xFF) @ _WEIGHTS

        low, high = self._low[points], self._high[points]
        rose, fell = light - low >= CHANGE, high - light >= CHANGE
        # After a rise only a fall counts, and the other way round: NaN shuts that side.
        self._low[points] = np.where(rose, np.nan, np.where(fell, light, np.minimum(low, light)))
        self._high[points] = np.where(fell, np.nan, np.where(rose, light, np.maximum(high, light)))
        changed = points[rose | fell]
        hot = changed[self._changed_at[changed, 0] > now - MEMORY_SECONDS]
        self._changed_at[changed, :2] = self._changed_at[changed, 1:]
        self._changed_at[changed, 2] = now
        self._hot_until[hot] = now + MEMORY_SECONDS
        return len(hot) > 0 and _fullest_ninth(self._hot_until > now) > AREA


def _fullest_ninth(marked: np.typing.NDArray[np.bool_]) -> float:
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
