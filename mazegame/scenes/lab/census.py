"""All 192 mazes, lit by how often two algorithms have made each."""

from typing import NamedTuple

from mazegame.study.census import MAZE_COUNT, Tally, Verdict
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, RIGHT, TOP_LEFT, Canvas
from mazegame.ui.charts import census_colour, paint_census

WARM_UP = 3  # times that a maze must come up before it can be fully lit
KEY = {"never": 0, "rarely": 0.3, "fairly": 1, "often": 2}


class CensusReading(NamedTuple):
    algorithm: str
    made: int
    seen: int
    least: int
    most: int
    verdict: Verdict
    often: tuple[float, ...]


def read_tally(tally: Tally) -> CensusReading:
    fair = max(WARM_UP, tally.made / MAZE_COUNT)
    often = tuple(count and max(0.02, round(count / fair, 2)) for count in tally.counts)
    least, most = min(tally.counts), max(tally.counts)
    return CensusReading(tally.algorithm, tally.made, tally.seen, least, most, tally.verdict, often)


def draw_census(canvas: Canvas, box: Box, readings: tuple[CensusReading, ...]) -> None:
    words, theme = canvas.words, canvas.theme
    key, rest = box.cut_bottom(80 if canvas.upright else 40, gap=4)
    halves = rest.rows(2, gap=12) if canvas.upright else rest.columns(2, gap=40)
    for reading, half in zip(readings, halves, strict=True):
        head, rest = half.cut_top(44, gap=4)
        verdict, sheet = rest.cut_bottom(88, gap=10)
        canvas.text(head, words.name(reading.algorithm), 36, bold=True)
        seen = words("lab.census.seen", seen=reading.seen)
        canvas.text(head, seen, 30, theme.dim, RIGHT, tabular=True)
        canvas.add(paint_census, sheet, reading.often, theme)
        said = words(
            f"lab.census.{reading.verdict}",
            missing=MAZE_COUNT - reading.seen,
            least=reading.least,
            most=reading.most,
        )
        canvas.text(verdict, said, BODY, align=TOP_LEFT)

    made, scale = key.cut_top(40) if canvas.upright else key.cut_right(440)
    canvas.label(made, words("lab.census.made", made=readings[0].made), RIGHT)
    for (name, often), cell in zip(
        KEY.items(), scale._replace(w=880).columns(len(KEY)), strict=True
    ):
        swatch, text = cell.cut_left(28, gap=10)
        canvas.sprite(swatch, "square", census_colour(theme, often))
        canvas.label(text, words(f"lab.census.{name}"))
