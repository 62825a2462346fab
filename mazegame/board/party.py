"""Things that fly about for joy. None of it is drawn with reduced motion."""

from math import cos, sin, tau

from mazegame.board.inks import GLOW_INKS, palette
from mazegame.maze.geometry import Point
from mazegame.ui.box import square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.theme import rgb

PARTY_SECONDS = 2.4
BURSTS, BURST_SECONDS, PIECES = 3, 1.6, 14
EARTH = (rgb(0xC98F5A), rgb(0x8A5A3B))
CLODS = 7


def draw_party(canvas: Canvas, centre: Point, seconds: float) -> None:
    """Bursts of stars, one after another, each wider than the last."""
    colours = palette(canvas.theme)[GLOW_INKS.start :: len(GLOW_INKS) // 6]
    for burst in range(BURSTS):
        share = (seconds - burst * (PARTY_SECONDS - BURST_SECONDS) / (BURSTS - 1)) / BURST_SECONDS
        for piece in range(PIECES if 0 < share < 1 else 0):
            angle = tau * (piece + burst / BURSTS) / PIECES
            reach = (1 - (1 - share) ** 3) * (170 + 130 * burst) * (1 + 0.3 * (piece % 3))
            place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 110 * share**2
            side = 14 * round(4 * (1 - share**3))
            canvas.sprite(
                square_at(place, side * 1.4), "star", canvas.theme.text
            )  # over any colour
            canvas.sprite(square_at(place, side), "star", colours[(piece + burst) % 6])


def draw_earth(canvas: Canvas, centre: Point, pitch: float, share: float, turn: int) -> None:
    """Clods thrown up while one room is dug. `turn` makes each throw different."""
    for clod in range(CLODS):
        angle, reach = turn * 2.4 + tau * clod / CLODS, pitch * (0.35 + 0.5 * share)
        fall = pitch * 0.5 * share * (share - 0.7)
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + fall
        side = pitch * 0.04 * round(4 - 2.5 * share - clod % 2)
        canvas.sprite(square_at(place, side), "disc", EARTH[clod % 2])
