"""Every shape on the screens, checked against the maze as the public interface gives it."""

from dataclasses import replace
from itertools import combinations, pairwise
from math import atan2, cos, dist, hypot

import numpy as np
import pygame
import pytest

import mazegame
from mazegame.algorithms import BY_ID
from mazegame.board.plan import planning
from mazegame.content.words import words_in
from mazegame.games.walker import Walker
from mazegame.maze.maze import Maze
from mazegame.maze.shapes import FORMS
from mazegame.shell.app import App
from tests.driver import key_event
from tests.seeing import boards_of

HD = (1280, 720)
NEED_ROWS = ("bar-toppling", "recursive-division", "binary-tree", "sidewinder")


class Lens:
    """From the maze's own coordinates to pixels, knowing only the board's rectangle."""

    def __init__(self, driver, maze):
        self.surface, self.maze, rect = driver.app.canvas.surface, maze, boards_of(driver)[0]
        left, top, width, height = maze.layout.bounds
        self.pitch = rect.w / (width + 0.16)
        self.corner = np.array(rect.center) - self.pitch * np.array(
            (left + width / 2, top + height / 2)
        )

    def at(self, point):
        return self.surface.get_at(
            (self.corner + self.pitch * np.array(point)).astype(int).tolist()
        )[:3]

    def doorway(self, door):
        """Half-way between two rooms. In a circle that is on a ring."""
        one, other = (np.array(self.maze.rooms[room]) for room in door)
        if self.maze.shape != "circle":
            return (one + other) / 2
        pole = np.array(self.maze.rooms[-1])
        outer, inner = one - pole, other - pole
        toward = outer + inner if abs(hypot(*outer) - hypot(*inner)) < 0.1 else outer
        return pole + toward / hypot(*toward) * (hypot(*outer) + hypot(*inner)) / 2


@pytest.mark.parametrize("shape", mazegame.SHAPES)
def test_the_screen_shows_this_maze_and_its_route(start, shape):
    app = start(shape=shape, size=(12, 11), algorithm="wilson", windowed=HD).press("end").wait(1)
    maze, theme = mazegame.generate("wilson", 1, 12, 11, shape), app.app.canvas.theme
    lens = Lens(app, maze)
    assert {d for d in maze.doors if lens.at(lens.doorway(d)) != theme.wall} == set(maze.passages)
    app.press("s").wait(2)
    lit = {door for door in maze.doors if lens.at(lens.doorway(door)) == theme.solution}
    assert lit == {tuple(sorted(door)) for door in pairwise(maze.route)}


@pytest.mark.parametrize("shape", ["square", "hexagon", "triangle", "circle"])
def test_a_fine_board_shows_this_maze_too(start, shape):
    app = start(shape=shape, size=(64, 44), algorithm="prim", windowed=(1920, 1080), slices=900)
    app.press("end").wait(1)
    maze, theme = mazegame.generate("prim", 1, 64, 44, shape), app.app.canvas.theme
    lens, ends = Lens(app, maze), {maze.start, maze.goal}
    doors = {door for door in maze.doors if not ends & set(door)}
    walls = {d for d in doors if dist(lens.at(lens.doorway(d)), theme.floor) > 30}
    assert walls == doors - set(maze.passages)


def test_the_rim_of_a_circle_is_round_and_smooth(start):
    app = start(shape="circle", size=(3, 2), windowed=HD).press("end").wait(1)
    canvas, [board] = app.app.canvas, boards_of(app)
    radii, edge_colours = [], set()
    for angle in range(360):
        ray = [board.center + pygame.Vector2(r, 0).rotate(angle) for r in range(board.w // 2 + 3)]
        colours = [canvas.surface.get_at(point)[:3] for point in ray]
        radii.append(max(r for r, colour in enumerate(colours) if colour == canvas.theme.wall))
        edge_colours.add(colours[radii[-1] + 1])
    assert max(radii) - min(radii) <= 3 and len(edge_colours) > 20


@pytest.mark.parametrize("shape", ["hexagon", "circle", "star"])
@pytest.mark.parametrize("algorithm", ["backtracker", "wall-extending", "kruskal", "wilson"])
def test_patching_leaves_what_painting_afresh_would(start, shape, algorithm):
    app = (
        start(shape=shape, size=(11, 10), algorithm=algorithm).press("space").wait(7).press("space")
    )
    patched = app.wait(1).pixels()
    planning.cache_clear()
    assert app.press("t t").pixels() == patched


def test_g_goes_round_the_shapes_and_back_to_the_same_maze(start):
    app = start(size=(21, 13))
    assert [app.press("g").choice.form.id for _ in FORMS] == [*mazegame.SHAPES[1:], "square"]
    assert app.choice.size == (21, 13)


@pytest.mark.parametrize("shape", mazegame.SHAPES)
def test_each_preset_fills_the_board_one_way_or_the_other(start, shape):
    app = start(shape=shape, size=(12, 12), windowed=HD, slices=900).press("z z z z z").wait(0.2)
    for size in FORMS[shape].presets[:7]:
        [board] = boards_of(app.wait(0.2))
        assert app.choice.size == size and (board.h > 420 or board.w > 700)
        app.press("x")


@pytest.mark.parametrize("algorithm", NEED_ROWS)
def test_a_rule_that_needs_rows_gives_way_and_says_why(start, algorithm):
    words = words_in("en")
    reason = words(f"{algorithm}.needs")
    app = start(algorithm=algorithm).press("g")
    assert app.choice.algorithm == "backtracker" and app.says(reason) and app.says("So here is")
    app.wait(6).press("1234567890"[mazegame.ALGORITHMS.index(algorithm)])
    assert app.choice.algorithm == "backtracker" and app.says(reason)
    assert not set(NEED_ROWS) & {app.press("down").choice.algorithm for _ in range(7)}
    for scene in ("compare", "race", "lab"):
        assert {words.name(algorithm), reason} <= set(start(scene=scene, shape="heart").texts())


def test_a_large_shape_is_built_between_frames_while_keys_answer(start):
    app = start(size=(200, 120), slices=4).press("g")
    assert app.says("Laying out") and app.choice.form.id == "square"
    assert app.press("l").choice.language == "ja"
    app.until(lambda: app.choice.form.id == "hexagon" and boards_of(app))
    assert app.scene.recording.shape.size == (188, 128)


def walker_among(maze, room, doors):
    closed = np.ones_like(maze.closed)
    closed[list(doors)] = False
    walker = Walker(Maze("", 0, maze.layout, closed, 0))
    walker.room = room
    return walker


@pytest.mark.parametrize("shape", ["square", "hexagon", "triangle", "circle"])
@pytest.mark.parametrize("pause", [0, 30], ids=["together", "in turn"])
def test_whichever_doors_are_open_each_is_taken_by_the_arrows_shown(shape, pause):
    maze = mazegame.generate("prim", 1, *((12, 10) if shape == "circle" else (4, 4)), shape)
    layout = maze.layout
    for room in layout.rooms[:-1]:
        doors = layout.doors_of[room]
        for open_doors in (c for n in range(1, 7) for c in combinations(doors, n)):
            keys = walker_among(maze, room, open_doors).ways(room).signs()
            assert {layout.door(room, way) for way in keys} == set(open_doors)
            for way, arrows in keys.items():
                walker = walker_among(maze, room, open_doors)
                for arrow in arrows:
                    walker.wish(arrow)
                    walker.update(pause / 60, [])
                walker.update(0.5, [])
                assert (walker.room, walker.moves) == (way, 1)
                (x, y), (door_x, door_y) = (
                    layout.centre(room),
                    layout.centre(layout.door(room, way)),
                )
                assert cos(atan2(door_y - y, door_x - x) - atan2(*arrows[0][::-1])) > 0.7


def arrow_signs(app):
    """Each arrow drawn on the board, by the room whose centre is nearest."""
    lens, signs = Lens(app, app.scene.walker.maze), {}
    for part, rect in app.app.canvas.shown.items():
        if part[2][:1] in (("left",), ("right",), ("up",), ("down",)):
            place = (np.array(rect.center) - lens.corner) / lens.pitch
            room = min(range(len(lens.maze.rooms)), key=lambda n: dist(lens.maze.rooms[n], place))
            signs.setdefault(room, []).append(part[2][0])
    return signs


@pytest.mark.parametrize("shape", ["hexagon", "triangle", "circle"])
def test_following_the_signs_on_the_screen_reaches_the_goal(start, shape):
    app = start(shape=shape, size=(7, 5), algorithm="prim", scene="walk")
    for room in mazegame.generate("prim", 1, 7, 5, shape).route[1:]:
        app.press(" ".join(arrow_signs(app)[room])).wait(0.5, fps=4)
    assert app.says("Not one move wasted")


def test_a_held_arrow_never_paces_to_and_fro_on_a_ring(start):
    for arrow in ("left", "right", "up", "down"):
        app = start(shape="circle", size=(8, 6), scene="walk")
        app.tick(key_event(arrow))
        moves = app.wait(6, fps=4).scene.walker.moves
        assert app.wait(2, fps=4).scene.walker.moves == moves
        app.tick(key_event(arrow, pygame.KEYUP))


@pytest.mark.parametrize("scene", ["compare", "race", "lab"])
@pytest.mark.parametrize("count", [2, 13])
def test_a_screen_shows_the_whole_of_any_line_up(start, monkeypatch, scene, count):
    app = start(scene=scene, size=(5, 4), windowed=HD)
    words = app.app.visit.words
    entries = words.entries
    extras = [replace(BY_ID["prim"], id=f"extra{n}") for n in range(3)]
    for extra in extras:
        for key in [key for key in entries if key.startswith("prim.")]:
            monkeypatch.setitem(entries, key.replace("prim", extra.id), entries[key])
        monkeypatch.setitem(entries, f"{extra.id}.name", extra.id)
    line_up = (*BY_ID.values(), *extras)[:count]
    app.app = App(app.settings, app.window, spare=lambda: range(99), line_up=line_up)
    names = {words.name(algorithm.id) for algorithm in (*BY_ID.values(), *extras)}
    assert names & set(app.wait(1).texts()) == {words.name(a.id) for a in line_up}
    if scene == "race":
        boards = boards_of(app)
        assert len(boards) == count and not any(
            a.colliderect(b) for a, b in combinations(boards, 2)
        )
