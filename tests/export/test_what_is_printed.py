"""Each format, turned into pixels by another library and read against the maze."""

from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from mazegame import generate
from mazegame.cli import main
from tests.driver import pygame
from tests.seeing import distances_from

SIZE = (7, 5)
MAZE = generate("kruskal", 3, *SIZE)


def greys_of(path):
    if path.suffix == ".pdf":
        return np.array(pypdfium2.PdfDocument(path)[0].render(scale=2).to_pil().convert("L"))
    if path.suffix == ".svg":
        image = pygame.image.load_sized_svg(BytesIO(path.read_bytes()), (1684, 1684))
        return pygame.surfarray.array_red(image).T
    return np.array(Image.open(path).convert("L"))


def tile_centres(greys):
    """The outer wall is the longest black line each way."""
    black = greys < 60
    rows, columns = (np.flatnonzero(n > 0.9 * n.max()) for n in (black.sum(1), black.sum(0)))
    half = np.argmax(np.diff(rows) > 1) // 2
    return (
        np.linspace(ends[0] + half, ends[-1] - half, 2 * rooms + 1).round().astype(int)
        for ends, rooms in ((rows, SIZE[1]), (columns, SIZE[0]))
    )


@pytest.mark.parametrize("extension", ["pdf", "svg", "png"])
def test_the_walls_and_the_solution_are_where_the_maze_has_them(tmp_path, extension):
    path = tmp_path / f"maze.{extension}"
    flags = "export --algorithm kruskal --seed 3 --size 7x5 --language en --solution -o"
    assert main([*flags.split(), str(path)]) == 0
    greys = greys_of(path)
    ys, xs = tile_centres(greys)
    tiles = greys[np.ix_(ys, xs)].copy()
    tiles[1, 1] = tiles[-2, -2] = 150  # under S and G
    assert np.array_equal(tiles < 60, MAZE.walls)
    there, back = distances_from((1, 1), MAZE.walls), distances_from((9, 13), MAZE.walls)
    route = {tile for tile in there if there[tile] + back[tile] == there[9, 13]}
    assert set(map(tuple, np.argwhere((tiles > 100) & (tiles < 200)).tolist())) == route


def test_s_and_g_stand_in_the_first_and_last_rooms(tmp_path):
    for name in ("maze.pdf", "maze.svg"):
        assert (
            main(
                [
                    "export",
                    "--seed",
                    "3",
                    "--size",
                    "7x5",
                    "--language",
                    "ja",
                    "-o",
                    str(tmp_path / name),
                ]
            )
            == 0
        )
    ys, xs = (centres / 2 for centres in tile_centres(greys_of(tmp_path / "maze.pdf")))
    page = pypdfium2.PdfDocument(tmp_path / "maze.pdf")[0]
    top, text = page.get_height(), page.get_textpage()
    letters = {node.text: node for node in ElementTree.parse(tmp_path / "maze.svg").iter()}
    for letter, row, column in (("S", 1, 1), ("G", 9, 13)):
        left, right, upper, lower = xs[column - 1], xs[column + 1], ys[row - 1], ys[row + 1]
        assert text.get_text_bounded(left, top - lower, right, top - upper) == letter
        x, y = (float(letters[letter].get(axis)) for axis in "xy")
        assert left < x < right and upper < y < lower
