"""Picking a runner, the finishing order, and Compare's picture."""

from itertools import pairwise

import pytest

from mazegame import ALGORITHMS, generate
from mazegame.ui.text import paint_text, place_text
from tests.seeing import Seen, beside, boards_of, characters

SIZE, SEED = (7, 5), 3


@pytest.fixture
def screen(start):
    options = {"size": SIZE, "seed": SEED, "windowed": (1280, 720), "reduced_motion": True}
    return lambda scene, **more: start(scene=scene, **options | more)


def walls_of(app, board=0):
    seen = Seen(app, SIZE, board)
    return {door for door in seen.doors if seen.at(*door) in (seen.theme.wall, (11, 16, 32))}


def test_the_arrows_pick_a_runner_by_where_it_is_and_the_race_waits(screen):
    app = screen("race")
    assert app.says("Who will finish first?")
    picks = [app.press(key).choice.algorithm for key in ("right", "down", "down", "down", "left")]
    assert picks == ["bar-toppling", "prim", "sidewinder", "bar-toppling", "backtracker"]
    assert app.wait(20, fps=4).step == 0 and app.app.resting
    assert app.press("enter").wait(1).step > 0 and not app.navigator.dialog
    assert list(characters(app)) == ["mole"]


def test_only_a_runner_that_works_on_the_shape_can_be_picked(screen):
    app = screen("race", shape="hexagon")
    picks = {app.press(key).choice.algorithm for key in ["right", "down"] * 12}
    assert len(picks) > 3 and not picks & {"bar-toppling", "binary-tree", "sidewinder"}


def test_left_alone_the_race_starts_by_itself(screen):
    app = screen("race")
    assert app.wait(7, fps=4).step == 0 and app.wait(2, fps=4).step > 0


def test_the_boards_end_in_finishing_order_with_ties_sharing_a_place(screen):
    mazes = sorted((generate(name, SEED, *SIZE) for name in ALGORITHMS), key=lambda m: m.steps)
    counts = [maze.steps for maze in mazes]
    app = screen("race")
    app.press("5 enter").until(lambda: app.scene.playback.finished)
    texts, name = app.texts()[3:], app.app.visit.words.name  # after the seed and the slider's two
    for number, maze in enumerate(mazes):
        place = counts.index(maze.steps) + 1
        assert texts[3 * number :][:3] == [name(maze.algorithm), f"{maze.steps:,}", str(place)]
        seen = Seen(app, SIZE, number)
        assert walls_of(app, number) == {door for door in seen.doors if maze.walls[door]}
        assert app.says(f"runner: place {place}") or maze.algorithm != "kruskal"
    assert len(set(counts)) < 10
    assert app.press("space").says("Who will finish first?")
    assert app.press(f"{app.app.visit.number_of(mazes[0].algorithm)} end").says("Your runner won!")


def test_a_lessons_stop_asks_for_no_pick(start):
    app = start(scene="lesson")
    while app.navigator.screen != "race":
        app.press("pagedown")
    assert not app.says("Who will") and app.wait(1).step > 0


def test_compare_shows_the_chosen_rows_maze_large(screen):
    app = screen("compare")
    for algorithm in ALGORITHMS:
        [board], walls = boards_of(app), generate(algorithm, SEED, *SIZE).walls
        assert board.w > 0.28 * 1280
        assert walls_of(app) == {door for door in Seen(app, SIZE).doors if walls[door]}
        app.press("down")


def test_compares_picture_marks_what_the_sorted_column_counts(screen):
    app, walls = screen("compare").press("5 right"), generate("kruskal", SEED, *SIZE).walls
    for ink, counted in (("working", {1}), ("candidate", {3, 4})):
        seen = Seen(app.press("right"), SIZE)
        gaps = {room: sum(not walls[door] for door in beside(room)) for room in seen.rooms}
        assert seen.where(getattr(seen.theme, ink), gaps) == {r for r in gaps if gaps[r] in counted}


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1080, 1920)], ids=str)
def test_the_headings_of_compare_stand_clear_of_each_other(start, size):
    canvas = start(scene="compare", windowed=size).app.canvas
    inked = {
        arguments[0]: place_text(rect, arguments[0], arguments[1], arguments[3])[1][0][1]
        for (painter, _, arguments), rect in canvas.shown.items()
        if painter is paint_text
    }
    headings = [inked[name] for name in ("Steps", "Dead ends", "Junctions", "Straight", "Solution")]
    assert min(right.left - left.right for left, right in pairwise(headings)) > 24 * canvas.unit
