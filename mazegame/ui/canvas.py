"""The frame. Screens list its parts afresh each time, and only what differs is painted."""

from collections.abc import Callable, Hashable, Iterable
from math import ceil, cos
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from mazegame.content.words import Words
from mazegame.ui.box import Box
from mazegame.ui.sprites import paint_drawing, paint_panel, paint_sprite
from mazegame.ui.text import Style, paint_text, width_of
from mazegame.ui.theme import Colour, Theme

# Text sizes in units. Body is over 3% of a landscape screen's height, and labels over 2.4%.
LABEL, BODY, LARGE, TITLE = 26, 33, 42, 52
LEFT, CENTRE, RIGHT, TOP_LEFT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5), (0.0, 0.0)

MANY_PATCHES = 24  # beyond this, one large patch is quicker than each on its own

# A part is a painter, its place, and the rest of its arguments. Equal parts look the same.
Part = tuple[Callable[..., None], Box, tuple[Hashable, ...]]


T = TypeVar("T")


def merged(patches: list[Rect], within: Rect) -> list[Rect]:
    """The same pixels and a few more, with none of them twice."""
    apart: list[Rect] = []
    for patch in patches:
        while (touching := patch.collidelist(apart)) >= 0:
            patch = patch.union(apart.pop(touching))
        apart.append(patch)
    if len(apart) > MANY_PATCHES:
        apart = [apart[0].unionall(apart)]
    return [inside for patch in apart if (inside := patch.clip(within))]


def _paint_veil(surface: Surface, rect: Rect) -> None:
    surface.fill((140, 142, 156), rect, special_flags=pygame.BLEND_RGB_MULT)


class Canvas:
    def __init__(self, size: tuple[int, int], theme: Theme, words: Words) -> None:
        self.surface = Surface(size, depth=32)
        width, height = size
        self.upright = height > width
        least = (1080, 1920) if self.upright else (1440, 1080)
        self.unit = min(width / least[0], height / least[1])  # pixels in one unit
        self.box = Box(0, 0, width / self.unit, height / self.unit)
        self.wide = self.box.w >= 1850
        self.start_over(theme, words)

    def start_over(self, theme: Theme, words: Words) -> None:
        """Forget all that is painted. The surface stays, as fresh memory is slow to touch."""
        self.theme, self.words = theme, words
        self.shown: dict[Part, Rect] = {}
        self._parts: list[Part] = []
        self._patches = [self.surface.get_rect()]
        self._kept: dict[Hashable, Any] = {}
        self._old_kept = self._kept.copy()
        self._awaited: list[Callable[[], bool]] = []
        self._sections: dict[Hashable, list[Part]] = {}
        self._old_sections = self._sections.copy()

    def pixels(self, box: Box) -> Rect:
        x, y, w, h = box
        unit = self.unit
        w, h = max(0, w), max(0, h)  # a museum's long wording may leave a part no room at all
        return Rect(round(x * unit), round(y * unit), round(w * unit), round(h * unit))

    def add(self, painter: Callable[..., None], box: Box, *arguments: Hashable) -> None:
        """Have `painter(surface, rect, *arguments)` paint this box."""
        self._parts.append((painter, box, arguments))

    def section(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(canvas, *arguments)`, or reuse its parts from the last frame, if alike."""
        key = (draw, arguments)
        if (parts := self._old_sections.get(key)) is None:
            first = len(self._parts)
            draw(self, *arguments)
            parts = self._parts[first:]
        else:
            self._parts += parts
        self._sections[key] = parts

    def panel(self, box: Box, colour: Colour | None = None, radius: float = 18) -> None:
        self.add(paint_panel, box, colour or self.theme.panel, round(radius * self.unit))

    def framed(self, box: Box, frame: Colour, radius: float = 18) -> None:
        self.panel(box, frame, radius)
        self.panel(box.inset(4), radius=radius - 4)

    def sprite(self, box: Box, name: str, colour: Colour) -> None:
        self.add(paint_sprite, box, name, colour)

    def drawing(self, box: Box, name: str) -> None:
        """A sprite in its own colours."""
        side = min(box.w, box.h)
        self.add(paint_drawing, box.middle(side, side), name)

    def veil(self, box: Box) -> None:
        self.add(_paint_veil, box)

    def text(
        self,
        box: Box,
        text: str,
        size: float = BODY,
        colour: Colour | None = None,
        align: tuple[float, float] = LEFT,
        *,
        bold: bool = False,
        tabular: bool = False,
    ) -> None:
        style = self.style(size, bold, tabular)
        self.add(paint_text, box, text, style, colour or self.theme.text, align)

    def style(self, size: float, bold: bool = False, tabular: bool = False) -> Style:
        return Style(ceil(size * self.unit), bold, tabular, self.words.lettering)

    def label(self, box: Box, text: str, align: tuple[float, float] = LEFT) -> None:
        self.text(box, text, LABEL, self.theme.dim, align)

    def width_of(
        self, text: str, size: float, *, bold: bool = False, tabular: bool = False
    ) -> float:
        return (width_of(text, self.style(size, bold, tabular)) + 1) / self.unit

    def busy(self, box: Box, slices: int) -> None:
        """A bar for work whose length is not known. It moves as the work does."""
        self.panel(box, self.theme.raised)
        along = round(box.w * 0.35 * (1 - cos(slices / 16)))
        self.panel(Box(box.x + along, box.y, box.w * 0.3, box.h), self.theme.working)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make()` gave, for as long as every frame asks for this key."""
        if key not in self._kept:
            self._kept[key] = self._old_kept[key] if key in self._old_kept else make()
        thing: T = self._kept[key]
        return thing

    def repaint(self, patches: Iterable[Rect]) -> None:
        """For a part that looks different though it is equal."""
        self._patches += patches

    def wait_for(self, work: Callable[[], bool]) -> None:
        """Something cannot be drawn until `work()` has been called so often that it says False."""
        if work not in self._awaited:
            self._awaited.append(work)

    def work(self) -> bool:
        """A slice of what the last frame was waiting for. False if there was none."""
        if not self._awaited:
            return False
        if not self._awaited[-1]():
            self._awaited.pop()
        return True

    def finish(self) -> list[Rect]:
        """Paint what differs from the last frame, and say where."""
        patches, before = self._patches, self.shown
        shown = {}
        for part in self._parts:
            rect = before.pop(part, None)
            if rect is None:
                patches.append(rect := self.pixels(part[1]))
            shown[part] = rect
        patches += before.values()
        patches = merged(patches, self.surface.get_rect())

        surface, parts, rects = self.surface, list(shown), list(shown.values())
        for patch in patches:
            surface.set_clip(patch)
            surface.fill(self.theme.background, patch)
            for index in patch.collidelistall(rects):
                painter, _, arguments = parts[index]
                surface.set_clip(patch.clip(rects[index]))
                painter(surface, rects[index], *arguments)
        surface.set_clip(None)

        self.shown, self._parts, self._patches = shown, [], []
        self._old_kept, self._kept = self._kept, {}
        self._old_sections, self._sections = self._sections, {}
        return patches
