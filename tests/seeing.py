"""Reads a maze back from the pixels of the screen, knowing only where the board is."""

import numpy as np

from mazegame.ui.text import paint_text
from mazegame.ui.theme import HIGHLIGHT


def boards_of(driver):
    shown = driver.app.canvas.shown
    return [rect for part, rect in shown.items() if part[0].__name__ == "_paint_board"]


def colours_in(pixels):
    packed = np.unique(pixels @ np.array([1 << 16, 1 << 8, 1])).tolist()
    return {tuple(code.to_bytes(3)) for code in packed}


class Seen:
    """A square maze of a known size, found by the outer wall that surrounds it."""

    def __init__(self, driver, size, board=0):
        self.theme, (self.width, self.height) = driver.app.canvas.theme, size
        surface = driver.app.canvas.surface
        pixels = np.frombuffer(surface.get_buffer().raw, np.uint8).reshape(surface.height, -1, 4)
        self.pixels = pixels[..., 2::-1]
        self.rect = rect = boards_of(driver)[board]
        # A wall is about a sixth of a room, and half of the outer one lies outside the rooms.
        self.pitch = rect.w / (self.width + 1 / 6)
        self.left = rect.centerx - self.pitch * self.width / 2
        self.top = rect.centery - self.pitch * self.height / 2

    def at(self, row, column):
        """The colour at a tile's centre. Fractions lie between tiles."""
        x, y = self.left + column * self.pitch / 2, self.top + row * self.pitch / 2
        return tuple(self.pixels[int(y), int(x)].tolist())

    def around(self, row, column, reach=0.3):
        """Every colour within this share of a room's width."""
        x, y = self.left + column * self.pitch / 2, self.top + row * self.pitch / 2
        far = reach * self.pitch
        patch = self.pixels[int(y - far) : int(y + far), int(x - far) : int(x + far)]
        return colours_in(patch)

    def count(self, colour, row, column):
        """How many pixels of this room have that colour."""
        x, y = self.left + (column - 1) * self.pitch / 2, self.top + (row - 1) * self.pitch / 2
        room = self.pixels[int(y) : int(y + self.pitch), int(x) : int(x + self.pitch)]
        return (room == colour).all(axis=2).sum()

    def has(self, colour):
        x, y, w, h = self.rect
        board = self.pixels[y : y + h : 2, x : x + w : 2]
        return np.logical_and.reduce([board[..., n] == colour[n] for n in range(3)]).any()

    @property
    def rooms(self):
        return [(r, c) for r in range(1, 2 * self.height, 2) for c in range(1, 2 * self.width, 2)]

    @property
    def doors(self):
        inner = ((r, c) for r in range(1, 2 * self.height) for c in range(1, 2 * self.width))
        return [(r, c) for r, c in inner if (r + c) % 2]

    def where(self, colour, tiles):
        return {tile for tile in tiles if self.at(*tile) == colour}

    def ringed(self, tiles):
        """Those with a hollow mark in the candidates' colour."""
        ink = self.theme.candidate
        return {t for t in tiles if ink in self.around(*t, reach=0.26) and self.at(*t) != ink}


def beside(tile, by=1):
    row, column = tile
    return [(row - by, column), (row, column - by), (row, column + by), (row + by, column)]


def distances_from(start, walls):
    found, queue = {start: 0}, [start]
    for tile in queue:
        for other in beside(tile):
            if not walls[other] and other not in found:
                found[other] = found[tile] + 1
                queue.append(other)
    return found


def lit_line(driver):
    """The text that stands on the widest stretch of highlight, by the pixels beside it."""
    surface = driver.app.canvas.surface
    return [
        part[2][0]
        for part, rect in driver.app.canvas.shown.items()
        if part[0] is paint_text
        and rect.w > 5 * rect.h
        and surface.get_at((rect.left - 2, rect.centery))[:3] == HIGHLIGHT
    ]


def card(driver, label):
    """The number shown under this label."""
    texts = driver.texts()
    return int(texts[texts.index(label) + 1].replace(",", ""))


def characters(driver):
    """Where each one is. Of two with one name, the first."""
    shown = reversed(driver.app.canvas.shown.items())
    return {part[2][0]: rect for part, rect in shown if part[0].__name__ == "_paint_character"}
