"""The square rooms that cover the dark part of a picture."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mazegame.maze.shape import Form, Size, Tiling
from mazegame.maze.shapes.outline import LEAST_SIDE, Inside
from mazegame.maze.shapes.silhouette import read_silhouette
from mazegame.maze.shapes.square import PRESETS, squares_where

Shares = NDArray[np.float64]

GOOD_MISFIT, MOST_MISFIT = 0.15, 0.25
AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))  # clockwise


def picture_form(path: Path) -> Form:
    """The same one until the file changes. Raises ValueError, naming the file and its fault."""
    try:
        status = path.stat()
        return _form(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ValueError(f"cannot use {str(path)!r} as a shape: {cause}.") from None


@lru_cache(maxsize=2)
def _form(path: Path, version: object) -> Form:
    picture = Picture(path)
    return Form("picture", picture.tiling, picture.presets, LEAST_SIDE, remarks=picture.remarks)


class Picture:
    def __init__(self, path: Path) -> None:
        pixels, self._remarks = read_silhouette(path)
        self._name, (self._height, self._width) = path.name, pixels.shape
        # How many pixels are dark above and to the left of each point.
        self._sums = np.pad(pixels, (1, 0)).cumsum(0, np.int32).cumsum(1, np.int32)
        fitted = (self._fitted(size) for size in PRESETS if min(size) >= LEAST_SIDE)
        self.presets = tuple((max(w, LEAST_SIDE), max(h, LEAST_SIDE)) for w, h in fitted)

    def tiling(self, width: int, height: int) -> Tiling:
        rooms = _rooms_covering(self._darkness((width, height)))
        spare = height - rooms.shape[0], width - rooms.shape[1]
        return squares_where(np.pad(rooms, [(count // 2, count - count // 2) for count in spare]))

    def remarks(self, size: Size) -> list[str]:
        found = list(self._remarks)
        if self._misfit(size) > MOST_MISFIT:
            rooms = self._fitted(size)
            larger = (each for each in self.presets if sum(self._fitted(each)) > sum(rooms))
            better = next((each for each in larger if self._misfit(each) <= GOOD_MISFIT), None)
            found.append(
                f"its lines or details are too fine for {size[0]}x{size[1]} rooms. "
                + (f"Try the size {better[0]}x{better[1]}" if better else "Fill or thicken them")
            )
        return [f"{self._name}: {remark}." for remark in found]

    def _fitted(self, size: Size) -> Size:
        """As many rooms across and down as fit, unstretched."""
        scale = min(size[0] / self._width, size[1] / self._height)
        return max(1, round(self._width * scale)), max(1, round(self._height * scale))

    def _darkness(self, size: Size) -> Shares:
        """For each place where a room could be, the share of it that is dark."""

        def cuts(pixels: int, rooms: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
            edges = np.arange(rooms + 1) * pixels // rooms
            return edges[:-1], np.maximum(edges[1:], edges[:-1] + 1)

        across, down = self._fitted(size)
        (left, right), (top, bottom) = cuts(self._width, across), cuts(self._height, down)
        strips = self._sums[bottom] - self._sums[top]
        shares: Shares = (strips[:, right] - strips[:, left]) / np.outer(bottom - top, right - left)
        return shares

    def _misfit(self, size: Size) -> float:
        """What the rooms add to the dark part or miss of it, as a share of it."""
        darkness = self._darkness(size)
        return float(np.abs(_rooms_covering(darkness) - darkness).sum() / darkness.sum())


def _rooms_covering(darkness: Shares) -> Inside:
    """The places that are mostly dark, and as few others as keep every thin stroke whole."""
    darkness = np.pad(darkness, 1)
    faint = (darkness > 0) & (darkness < 0.5)
    is_room, is_faint, count = (darkness > 0).tolist(), faint.tolist(), np.count_nonzero(darkness)
    for y, x in np.argwhere(faint)[np.argsort(darkness[faint], kind="stable")].tolist():
        ring = [is_room[y + down][x + across] for down, across in AROUND]
        beside = [n for n in (0, 2, 4, 6) if ring[n]]
        # Neighbours stay in touch without this room if a corner room joins each to the next.
        groups = sum(not (ring[n - 1] and ring[n - 2]) for n in beside)
        down, across = AROUND[beside[0]]
        ends_a_stroke = len(beside) == 1 and is_faint[y + down][x + across]
        if groups <= 1 and not ends_a_stroke and count > 2:
            is_room[y][x], count = False, count - 1
    return np.array(is_room)[1:-1, 1:-1]
