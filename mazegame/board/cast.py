"""The five characters, and how they carry themselves."""

from functools import lru_cache
from math import pi, sin
from typing import Literal

from pygame import Rect, Surface

from mazegame.algorithms.algorithm import Family
from mazegame.board.board import Placement
from mazegame.content.assets import ASSETS
from mazegame.maze.geometry import Point
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import Canvas
from mazegame.ui.sprites import rasterised
from mazegame.ui.theme import Colour

Pose = Literal["awake", "blink", "cheer", "wince"]  # each is a pair of eyes in the SVG

CHICK, ROBOT = "chick", "robot"
MAKERS = {Family.DIG: "mole", Family.JOIN: "rabbit", Family.BUILD: "beaver"}
CAST = (CHICK, ROBOT, *MAKERS.values())
SMALLEST_FACE, LARGEST_FACE = 22, 150  # units. In a smaller room, a character is a dot
SMALLEST_DOT = 15
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.14


def draw_character(
    canvas: Canvas, box: Box, name: str, pose: Pose = "awake", hop: float = 0
) -> None:
    """`hop` runs from 0 to 1 through one jump: stretched in the air, squashed on landing."""
    side = min(box.w, box.h)
    lift = sin(pi * hop / 0.8) if hop < 0.8 else 0
    stretch = round(lift * 2 if hop < 0.8 else -3 * sin(pi * (hop - 0.8) / 0.2)) * 0.035
    width, height = side * (1 - stretch), side * (1 + stretch)
    x, y = box.centre
    body = Box(x - width / 2, y + side / 2 - height - lift * side * 0.18, width, height)
    canvas.add(_paint_character, body, name, pose)


def draw_on_board(
    canvas: Canvas,
    board: Placement,
    place: Point,
    name: str,
    pose: Pose = "awake",
    hop: float = 0,
    share: float = 0.9,
) -> None:
    """As large as this share of a room."""
    side = min(board.pitch * share, LARGEST_FACE)
    if board.pitch >= SMALLEST_FACE:
        draw_character(canvas, square_at(place, side), name, pose, hop)
        return
    dot = square_at(place, max(side, SMALLEST_DOT))
    canvas.sprite(dot.inset(-2), "disc", canvas.theme.floor)
    canvas.sprite(dot, "focus", dot_colour(canvas, name))


def dot_colour(canvas: Canvas, name: str) -> Colour:
    theme = canvas.theme
    return {CHICK: theme.working, ROBOT: theme.candidate}.get(name, theme.focus)


def idle_pose(name: str, seconds: float) -> Pose:
    """Each blinks now and then, in its own time."""
    return "blink" if (seconds + sum(name.encode())) % BLINK_EVERY < BLINK_SECONDS else "awake"


def _paint_character(surface: Surface, rect: Rect, name: str, pose: Pose) -> None:
    if rect:
        surface.blit(_portrait(name, pose, rect.size), rect)


@lru_cache(maxsize=96)
def _portrait(name: str, pose: Pose, size: tuple[int, int]) -> Surface:
    svg = (ASSETS / "cast" / f"{name}.svg").read_text("utf-8")
    if pose != "awake":
        svg = svg.replace('id="awake"', 'display="none"').replace(f'id="{pose}" display="none"', "")
    return rasterised(svg.encode(), size)
