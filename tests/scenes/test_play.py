from itertools import pairwise
from random import Random

import pytest

import mazegame
from mazegame.games.levels import LEVELS, choosing_maze
from mazegame.maze.job import finish
from mazegame.scenes.play import Part
from mazegame.ui.actions import Action
from tests.players import CHILD, GOOD_RUN, SLOW_CHILD, wins
from tests.seeing import Seen, boards_of, colours_in
from tests.tour import walk_through, walk_to_goal


def share_won(player, number):
    mazes = [finish(choosing_maze(LEVELS[number], seed)) for seed in range(40)]
    return sum(wins(player, LEVELS[number], m, Random(n)) for n, m in enumerate(mazes)) / 40


def test_a_slow_child_usually_wins_the_first_two_and_the_last_takes_a_good_run():
    assert min(share_won(SLOW_CHILD, 0), share_won(SLOW_CHILD, 1)) > 0.85
    assert share_won(CHILD, 4) < 0.3 < 0.75 < share_won(GOOD_RUN, 4)


def characters(app):
    shown = app.app.canvas.shown.items()
    [board] = boards_of(app)
    return {
        p[2][0]: r
        for p, r in shown
        if p[0].__name__ == "_paint_character" and board.collidepoint(r.center)
    }


def test_five_mazes_are_each_made_by_its_character_within_three_seconds(start):
    app, seen = start(scene="play", windowed=(1280, 720)), []
    for maker in ("mole", "beaver", "rabbit", "mole", "rabbit"):
        assert set(characters(app.wait(1))) == {maker}
        assert set(characters(app.wait(2))) == {"chick", "robot"}
        maze = app.scene.heat.maze
        seen.append(
            mazegame.generate(maze.algorithm, maze.seed, maze.width, maze.height, maze.shape)
        )
        assert seen[-1].passages == maze.passages
        walk_to_goal(app)
        assert app.says(f"by the {maker}") and app.says("See how")
        app.wait(1, fps=4).press("enter")
    assert (seen[0].width, seen[0].height) == (5, 4)
    assert all(len(a.rooms) < len(b.rooms) for a, b in pairwise(seen))
    assert len({m.algorithm for m in seen}) == 5 and len({m.shape for m in seen}) == 4

    pixels = Seen(app.wait(4, fps=4), (5, 4)).pixels
    for x, y, w, h in boards_of(app):
        vivid = [c for c in colours_in(pixels[y : y + h, x : x + w]) if max(c) - min(c) > 130]
        assert len(vivid) > 8
    assert len(boards_of(app)) == 5 and app.press("enter").navigator.screen is Action.DIG


def test_an_arrow_skips_the_making_and_the_robot_waits_for_the_visitor(start):
    app = start(scene="play").press("left")
    heat = app.wait(20, fps=4).scene.heat
    assert app.scene.part is Part.RACING and heat.robot.moves == 0
    walk_through(app, heat.maze.flood.route[1:2])
    assert app.wait(4, fps=4).scene.heat.robot.moves > 0


def test_the_robot_is_seen_to_walk_through_open_doors_to_the_goal(start):
    app = start(scene="play", reduced_motion=True).press("left")
    heat = app.scene.heat
    walk_through(app, heat.maze.flood.route[1:2])
    seen, rooms = Seen(app, (5, 4)), [0]
    while not heat.robot.arrived:
        x, y = characters(app.wait(0.25, fps=4))["robot"].center
        room = int((y - seen.top) // seen.pitch * 5 + (x - seen.left) // seen.pitch)
        rooms += [room] * (room != rooms[-1])
    assert {tuple(sorted(move)) for move in pairwise(rooms)} <= set(heat.maze.passages)
    assert rooms[-1] == 19


@pytest.mark.parametrize(("dawdling", "said"), [(0, "You won!"), (40, "Goal!")])
def test_losing_never_ends_the_game(start, dawdling, said):
    app = start(scene="play").press("left")
    _, first, *rest = app.scene.heat.maze.flood.route
    walk_through(app, [first])
    walk_through(app.wait(dawdling, fps=4), rest)
    assert app.says(said) and app.wait(1).press("enter").says("Maze 2")


def test_the_goal_offers_to_show_how_and_comes_back(start):
    app = start(scene="play").press("left")
    walk_to_goal(app)
    assert app.press("right enter").scene.part is Part.GOAL  # too soon to have been meant
    assert app.wait(1).press("right enter").wait(5, fps=4).says("Stuck? Go back")
    assert set(characters(app)) == {"mole"} and app.wait(14, fps=4).says("You won!")


def test_stray_keys_do_not_leave_a_game_and_a_pause_stops_the_robot(start):
    app = start(scene="play").press("left")
    heat, choice = app.scene.heat, app.choice
    walk_through(app, heat.maze.flood.route[1:2])
    app.press("w c tab n e z x g s v h f o 3 home end enter").wait(60, fps=4)
    assert app.scene.heat is heat and app.choice == choice and heat.robot.moves == 0
    assert app.app.resting and app.press("enter").wait(4, fps=4).scene.heat.robot.moves > 0


@pytest.mark.parametrize(("away", "said"), [(5, "Maze 2"), (25, "Maze 1")])
def test_a_stray_esc_loses_nothing_but_the_next_visitor_starts_afresh(start, away, said):
    app = start(scene="home", reduced_motion=True).press("left left enter left")
    walk_to_goal(app)
    assert app.wait(1).press("enter esc").wait(away, fps=4).press("enter").says(said)


def test_a_win_stays_a_win_however_long_the_goal_is_enjoyed(start):
    app = start(scene="play", reduced_motion=True).press("left")
    walk_to_goal(app)
    assert app.wait(40, fps=4).says("You won!")


def test_the_ending_leads_to_fresh_rock_and_not_to_a_dig_that_was_left_long_ago(start):
    app = start(scene="dig", windowed=(320, 240), reduced_motion=True).press("right").wait(1)
    assert "43" in app.texts() and app.press("enter").says("Go on")
    app.press("esc left left enter")
    for _ in LEVELS:
        walk_to_goal(app.press("left"))
        app.wait(1, fps=4).press("enter")
    assert app.wait(1, fps=4).press("enter").navigator.screen is Action.DIG
    assert "44" in app.texts() and not app.says("Go on")
