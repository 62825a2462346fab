"""Things that fly about for joy. None of it is drawn with reduced motion."""

from math import cos, sin, tau

from mazegame.maze.geometry import Point
from mazegame.ui.box import square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import rgb

PARTY_SECONDS = 2.4
STARS = 21
STAR_COLOURS = (rgb(0xFFFFFF), rgb(0xFFE45C), rgb(0x8CFFE0))
EARTH = (rgb(0xC98F5A), rgb(0x8A5A3B))
CLODS = 5


def draw_party(canvas: Canvas, centre: Point, seconds: float) -> None:
    """One burst of stars. More, passing over the same place, would count as flashing."""
    share = seconds / PARTY_SECONDS
    for star in range(STARS if 0 < share < 1 else 0):
        angle = tau * star / STARS
        reach = 70 + (1 - (1 - share) ** 2) * (330 + 130 * (star % 3))
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 90 * share**2
        side = 12 * round(5 * min(0.4 + 3 * share, 1 - share**4))
        canvas.sprite(square_at(place, side), "star", STAR_COLOURS[star % len(STAR_COLOURS)])


def draw_earth(canvas: Canvas, centre: Point, pitch: float, share: float, turn: int) -> None:
    """Clods thrown up while one room is dug. `turn` makes each throw different."""
    for clod in range(CLODS):
        angle, reach = turn * 2.4 + tau * clod / CLODS, pitch * (0.35 + 0.5 * share)
        fall = pitch * 0.5 * share * (share - 0.7)
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + fall
        side = pitch * 0.04 * round(3.4 - 2 * share - clod % 2)
        canvas.sprite(square_at(place, side), "disc", EARTH[clod % 2])
