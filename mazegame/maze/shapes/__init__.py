"""The shapes that a maze can have, in the order that G goes through them."""

from mazegame.maze.shape import Form
from mazegame.maze.shapes import circle, heart, hexagon, square, star, triangle

FORMS: dict[str, Form] = {
    shape.FORM.id: shape.FORM for shape in (square, hexagon, triangle, circle, heart, star)
}
SQUARE = square.FORM
