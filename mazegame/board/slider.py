"""The playback row: play state, speed, the slider with its curve of progress, and the count."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from mazegame.board.playback import Playback
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import BODY, LABEL, RIGHT, Canvas
from mazegame.ui.theme import Colour, mix


def draw_slider(
    canvas: Canvas, box: Box, playback: Playback, curve: tuple[float, ...] = ()
) -> None:
    theme, words, source = canvas.theme, canvas.words, playback.source
    key = "watch.count" if source.complete else "watch.count_so_far"
    # Widths come from the largest numbers to be shown, so that the track keeps still.
    widest = words(key, step=source.length, total=source.length)
    count, rest = box.cut_right(canvas.width_of(widest, BODY, bold=True, tabular=True), gap=30)
    icon, rest = rest.cut_left(28, gap=14)
    fastest = words("watch.speed", steps=max(source.length, 100))
    speed, rest = rest.cut_left(canvas.width_of(fastest, LABEL, tabular=True), gap=22)

    pace = playback.speed
    canvas.sprite(icon, "play" if playback.playing else "pause", theme.working)
    canvas.label(speed, words("watch.speed", steps=round(pace) if pace >= 1 else pace))
    shown = words(key, step=playback.step, total=source.length)
    canvas.text(count, shown, align=RIGHT, bold=True, tabular=True)

    track = Box(rest.x, rest.bottom - 20 if curve else rest.centre[1] - 5, rest.w, 10)
    if curve:
        above = Box(track.x, rest.y, track.w, track.y - rest.y - 2)
        canvas.add(_paint_curve, above, curve, mix(theme.background, theme.candidate, 0.6))
    reached = round(track.w * playback.step / max(1, source.length))
    canvas.panel(track, theme.raised)
    canvas.panel(track._replace(w=reached), theme.working)
    canvas.sprite(square_at((track.x + reached, track.centre[1]), 28), "disc", theme.text)


def _paint_curve(surface: Surface, rect: Rect, curve: tuple[float, ...], colour: Colour) -> None:
    surface.blit(curve_image(rect.size, curve, colour), rect)


@lru_cache(maxsize=2)
def curve_image(size: tuple[int, int], curve: tuple[float, ...], colour: Colour) -> Surface:
    """A bright line over a faint area."""
    width, height = size
    thickness = max(1, height / 16)
    heights = np.interp(np.linspace(0, 1, width), np.linspace(0, 1, len(curve)), curve)
    depth = np.arange(1, height + 1) - ((1 - heights) * (height - thickness))[:, None]
    image = Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = np.interp(
        depth, (0, 1, thickness, thickness + 1), (0, 255, 255, 70)
    )
    return image
