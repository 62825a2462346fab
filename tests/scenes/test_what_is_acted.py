"""The characters and the marks that explain a rule, read from the pixels and held to the maze."""

from itertools import pairwise

import numpy as np
import pytest

from mazegame import ALGORITHMS, generate
from mazegame.ui.theme import luminance
from tests.colour_vision import distance
from tests.seeing import Seen, beside, boards_of, characters

SIZE, SEED = (7, 5), 3
START, GOAL = (1, 1), (9, 13)
FACES = dict.fromkeys(ALGORITHMS, "mole") | {"kruskal": "rabbit", "wilson": "rabbit"}
FACES |= dict.fromkeys(("bar-toppling", "wall-extending", "recursive-division"), "beaver")
CARROT, GOLD, SILVER = (0xFF, 0x8A, 0x2B), (0xFF, 0xD8, 0x4D), (0xE6, 0xEC, 0xF7)


@pytest.fixture
def watch(start):
    options = {"windowed": (960, 540), "reduced_motion": True, "size": SIZE, "seed": SEED}
    return lambda algorithm, **more: start(algorithm=algorithm, **options | more)


def steps(app, most=60):
    """What is seen after each step but the last, and the tile that the step acts on."""
    timeline = app.scene.recording.timeline
    for step in range(1, min(most, timeline.length)):
        yield Seen(app.press("right"), SIZE), divmod(timeline.focus_at(step), 15)


def floor_of(seen, room):
    return seen.at(room[0] - 0.72, room[1] + 0.72)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_character_is_at_the_work_and_hides_neither_it_nor_s_nor_g(watch, monkeypatch, algorithm):
    app = watch(algorithm)
    timeline, canvas = app.scene.recording.timeline, app.app.canvas
    for seen, focus in steps(app):
        [(face, rect)] = characters(app).items()
        row, column = np.array([rect.centery - seen.top, rect.centerx - seen.left]) * 2 / seen.pitch
        assert face == FACES[algorithm] and np.hypot(row - focus[0], column - focus[1]) < 2.4

        with monkeypatch.context() as patch:
            patch.setattr("mazegame.board.cast._paint_character", lambda *_: None)
            app.app.draw(canvas)
            canvas.finish()
        bare = Seen(app, SIZE)
        changed = np.flatnonzero(timeline.tiles_at(app.step) != timeline.tiles_at(app.step - 1))
        for tile in {focus, *(divmod(int(tile), 15) for tile in changed)}:
            if tile in seen.rooms:
                assert floor_of(seen, tile) == floor_of(bare, tile)
            else:
                assert seen.at(*tile) == bare.at(*tile)
        for colour, end in ((seen.theme.start, START), (seen.theme.goal, GOAL)):
            shown, whole = (it.count(colour, *end) for it in (seen, bare))
            assert shown == whole and (whole > 0.07 * seen.pitch**2 or algorithm == "wilson")


def test_where_rooms_are_too_small_for_a_face_it_is_a_dot(watch):
    app = watch("backtracker", size=(100, 60)).wait(2).press("right").wait(1)
    assert not characters(app) and Seen(app, (100, 60)).has(app.app.canvas.theme.focus)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_rooms_of_undug_rock_can_be_counted(watch, theme):
    seen = Seen(watch("prim", theme=theme).press("right home"), SIZE)
    rock, seams = seen.at(1, 5), {seen.at(*door) for door in seen.doors if door[0] < 3}
    assert rock == seen.theme.undug
    assert all(8 < distance(seam, rock) < distance(seen.theme.wall, rock) / 2 for seam in seams)


def test_wilsons_carrots_are_where_a_walk_can_end_and_s_and_g_wait_to_be_joined(watch):
    app, maze = watch("wilson"), set()
    for seen, focus in steps(app, 200):
        if app.says("has hit"):
            assert focus in maze
        elif not maze or app.says("one by one") or app.says("last room"):
            maze.add(focus)
        assert {room for room in seen.rooms if floor_of(seen, room) == seen.theme.target} == maze
        outside = set(seen.rooms) - maze
        edge = {room for room in maze if outside & set(beside(room, 2))} - {START, GOAL}
        carrots = {room for room in seen.rooms if CARROT in seen.around(*room)}
        assert carrots - {focus} == edge - {focus}
        if focus != GOAL:
            assert (seen.theme.goal in seen.around(*GOAL)) == (GOAL in maze)
    assert len(maze) > 10


def test_aldous_broders_trail_is_its_last_moves_and_fades_behind_it(watch):
    way = []
    for seen, focus in steps(watch("aldous-broder")):
        way.append(focus)
        doors = [((a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise(way[-17:])]
        amber = {door for door in seen.doors if seen.at(*door)[0] > seen.at(*door)[2] + 20}
        assert amber == set(doors)
        newest_first = [luminance(seen.at(*door)) for door in dict.fromkeys(doors[::-1])]
        assert newest_first == sorted(newest_first, reverse=True)
    assert newest_first[0] > 2 * newest_first[-1]


def test_at_full_speed_aldous_broder_still_has_a_trail(watch):
    app = watch("aldous-broder", size=(20, 12)).press("space +").wait(1)
    assert app.scene.playback.speed > 100 and Seen(app, (20, 12)).has(app.app.canvas.theme.working)


def coin_of(app):
    names = [part[2][0] for part in app.app.canvas.shown if part[0].__name__ == "paint_drawing"]
    return names[0] if len(names) == 2 else None  # the other is the legend's


def test_sidewinder_shows_the_growing_run_the_one_just_closed_and_its_way_up(watch):
    app, walls = watch("sidewinder"), generate("sidewinder", SEED, *SIZE).walls
    run, closed = [], []
    for number, (seen, _) in enumerate(steps(app)):
        run.append(room := seen.rooms[number])
        row, column = room
        if stops := walls[row, column + 1]:
            run, closed = [], run
        clear = [room for room in seen.rooms if room != START]
        for colour, rooms in ((seen.theme.run, run), (seen.theme.closed_run, closed)):
            assert {r for r in clear if floor_of(seen, r) == colour} == set(rooms) - {START}
        arrows = {(r, c) for r, c in seen.rooms[7:] if seen.at(r - 1.2, c) == seen.theme.text}
        assert arrows == {(r, c) for r, c in closed if not walls[r - 1, c]}
        tossed = row > 1 and column < 13
        assert coin_of(app) == (("coin-up" if stops else "coin-right") if tossed else None)


def test_binary_trees_coin_shows_the_way_that_was_dug(watch):
    app, walls = watch("binary-tree"), generate("binary-tree", SEED, *SIZE).walls
    for seen, (row, column) in steps(app):
        if row == 1 or column == 1:
            assert coin_of(app) is None
            continue
        up = not walls[row - 1, column]
        assert coin_of(app) == ("coin-up" if up else "coin-left")
        assert seen.has(GOLD if up else SILVER)
        assert seen.at(row - 1.2 * up, column - 1.2 * (not up)) == seen.theme.text


@pytest.mark.parametrize("shape", ["square", "hexagon", "triangle", "circle"])
def test_an_upright_screen_gives_the_maze_most_of_its_height(start, shape):
    app = start(windowed=(1080, 1920), size_is_free=True, shape=shape)
    for keys in ("right", "x", "z z"):
        [board] = boards_of(app.press(keys).wait(0.5))
        assert board.h > 0.5 * 1920


def test_an_upright_screen_keeps_a_size_that_was_asked_for(start):
    assert start(windowed=(540, 960)).choice.size == (20, 12)
