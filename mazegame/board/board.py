"""A picture of tiles, kept as pixels and repainted only where it changes."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazegame.board.inks import FLOOD_INKS, Ink, palette
from mazegame.board.picture import BADGE_LOOKS, Badge, Picture
from mazegame.maze.step import Tiles
from mazegame.ui.box import Box
from mazegame.ui.sprites import paint_panel, paint_sprite
from mazegame.ui.theme import Theme

WALL_SHARE = 0.17  # of the pitch, which is one room and one wall
LINE_SHARE = 0.24
# Below these pitches in pixels, a mark simply fills its tile. A small maze can afford finer ones.
FINEST_SPRITES, FINEST_IF_SMALL, SMALL_ROOMS = 14, 9, 240
MANY_TILES = 400  # beyond this, the colour table repaints the ground quicker than sprites do

# A tile's look as one number: ground | line << 8 | badge << 16 | arms << 24.
_ARMS = {1: (0, -1), 2: (-1, 0), 4: (1, 0), 8: (0, 1)}
_BADGE_INKS = np.zeros(len(Badge), np.uint8)
for _badge in (Badge.CANDIDATE, Badge.DEAD_END, Badge.JUNCTION, Badge.STRAIGHT):
    _BADGE_INKS[_badge] = BADGE_LOOKS[_badge][1]


class Placement(NamedTuple):
    """Where a board ended up, in units, for drawing marks over it."""

    box: Box
    columns: int
    pitch: float
    wall: float

    def centre(self, tile: int) -> tuple[float, float]:
        return self.at(*divmod(tile, self.columns))

    def at(self, row: int, column: int) -> tuple[float, float]:
        return (
            self.box.x + (column * self.pitch + self.wall) / 2,
            self.box.y + (row * self.pitch + self.wall) / 2,
        )


class Board:
    def __init__(self, shape: tuple[int, ...], room: Rect, theme: Theme) -> None:
        self.shape = rows, columns = shape
        self._colours = palette(theme)
        width, height = columns // 2, rows // 2
        fit = min(room.w / (width + WALL_SHARE), room.h / (height + WALL_SHARE))
        pitch = max(2, int(fit))  # whole pixels keep every wall equally thick
        wall = max(1, int(pitch * WALL_SHARE + 0.3))
        self._xs, self._ys = (
            [n // 2 * pitch + n % 2 * wall for n in range(s + 1)] for s in shape[::-1]
        )
        self._native = Rect(0, 0, self._xs[-1], self._ys[-1])
        # With under two pixels to a room, the picture is painted at two and scaled down.
        self.rect = self._native.fit(room) if fit < 2 else self._native.move_to(center=room.center)
        scale = self.rect.w / self._native.w
        self.pitch, self.wall = pitch * scale, wall * scale
        self.surface = Surface(self.rect.size, depth=32)
        self._finest = FINEST_IF_SMALL if width * height <= SMALL_ROOMS else FINEST_SPRITES
        self._looks: NDArray[np.uint32] | None = None
        self._sprites: dict[tuple[int, int, int], Surface] = {}

    def show(self, picture: Picture) -> list[Rect]:
        """Bring the pixels up to date, and say where on the screen they changed."""
        if self.pitch < self._finest:
            self._fill(_flattened(picture))
            return [self.rect]
        looks, before = _looks_of(picture), self._looks
        self._looks = looks
        if before is not None and len(changed := np.flatnonzero(looks != before)) <= MANY_TILES:
            painted = self._stamp(changed, looks)
            return [painted[0].unionall(painted).move(self.rect.topleft)] if painted else []
        self._fill(picture.ground)
        self._stamp(np.flatnonzero(looks >> 8), looks)
        return [self.rect]

    def _fill(self, inks: Tiles) -> None:
        stretched = inks.repeat(np.diff(self._xs), axis=1).repeat(np.diff(self._ys), axis=0)
        image = pygame.image.frombuffer(stretched.data, self._native.size, "P")
        image.set_palette(self._colours)
        if self._native.size == self.rect.size:
            self.surface.blit(image)
        else:
            pygame.transform.smoothscale(image.convert(self.surface), self.rect.size, self.surface)

    def _stamp(self, tiles: NDArray[np.intp], looks: NDArray[np.uint32]) -> list[Rect]:
        stamps = []
        for tile, look in zip(tiles.tolist(), looks.take(tiles).tolist(), strict=True):
            row, column = divmod(tile, self.shape[1])
            key = (row & 1, column & 1, look)
            if key not in self._sprites:
                self._sprites[key] = self._tile_sprite(*key)
            stamps.append((self._sprites[key], (self._xs[column], self._ys[row])))
        return self.surface.blits(stamps) or []

    def _tile_sprite(self, row: int, column: int, look: int) -> Surface:
        ground, line, badge, arms = look.to_bytes(4, "little")
        size = self._xs[column + 1] - self._xs[column], self._ys[row + 1] - self._ys[row]
        sprite = Surface(size, depth=32)
        sprite.fill(self._colours[ground])
        if line:
            if ground in FLOOD_INKS:  # an edge keeps the line clear of any colour
                self._draw_line(sprite, arms, Ink.FLOOR, LINE_SHARE * 1.6)
            thin = line in (Ink.FADED, Ink.CANDIDATE)
            self._draw_line(sprite, arms, line, LINE_SHARE * (0.6 if thin else 1))
        if badge:
            name, ink, share = BADGE_LOOKS[Badge(badge)]
            margin = -2 * int(min(size) * (1 - share) / 2)
            paint_sprite(
                sprite, sprite.get_rect().inflate(margin, margin), name, self._colours[ink]
            )
        return sprite

    def _draw_line(self, sprite: Surface, arms: int, ink: int, share: float) -> None:
        room = int(self.pitch - self.wall)
        thickness = room - 2 * round((room - self.pitch * share) / 2)  # the same margin each side
        width, height = sprite.get_size()
        hub = Rect((width - thickness) // 2, (height - thickness) // 2, thickness, thickness)
        paint_panel(sprite, hub, self._colours[ink], thickness)
        for arm, (across, down) in _ARMS.items():
            if arms & arm:
                reach = hub.union(hub.move(across * width * 2, down * height * 2))
                reach.move_ip(across * (thickness // 2), down * (thickness // 2))
                sprite.fill(self._colours[ink], reach.clip(sprite.get_rect()))


def _flattened(picture: Picture) -> Tiles:
    marks = np.maximum(_BADGE_INKS.take(picture.badge), picture.line)
    flat: Tiles = picture.ground * (marks == 0) + marks
    return flat


def _looks_of(picture: Picture) -> NDArray[np.uint32]:
    looks = np.zeros((*picture.ground.shape, 4), np.uint8)
    looks[..., 0], looks[..., 1], looks[..., 2] = picture
    if picture.line.any():
        lined = (picture.line > 0).view(np.uint8)
        arms = looks[..., 3]
        arms[1:] = lined[:-1]
        arms[:, 1:] += lined[:, :-1] * 2
        arms[:, :-1] += lined[:, 1:] * 4
        arms[:-1] += lined[1:] * 8
        arms *= lined
    return looks.view("<u4")[..., 0]
