import numpy as np
import pytest

from mazegame import ALGORITHMS, generate
from mazegame.board.picture import Badge
from mazegame.board.views import Look, finished_picture
from mazegame.content.cue import View
from tests.driver import key_event
from tests.seeing import Seen, boards_of, lit_line


def test_it_opens_on_the_backtracker_inviting_space(start):
    app = start(seed=None).wait(1)
    assert (app.choice.algorithm, app.step) == ("backtracker", 0) and app.choice.seed < 10**6
    assert app.says("Press Space") and not app.says("Dead ends")
    assert app.says(f"Seed {app.choice.seed}") and app.says("Family: dig")


@pytest.mark.parametrize(
    ("algorithm", "size", "seconds"),
    [("backtracker", (20, 12), 20), ("aldous-broder", (40, 24), 20), ("prim", (3, 3), 4.5)],
)
def test_a_maze_takes_twenty_seconds_but_two_steps_a_second_at_least(
    start, algorithm, size, seconds
):
    app = start(algorithm=algorithm, size=size, slices=500).press("right space").wait(seconds - 0.9)
    assert app.scene.playing
    app.wait(1.5)
    stats = generate(algorithm, 1, *size).stats
    assert not app.scene.playing and app.says(f"{stats.dead_ends} ({stats.dead_end_share:.0%})")
    app.press("space")
    assert app.scene.playing and app.step < 100


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_from_the_beginning_it_is_narrated_and_then_gathers_speed(start, algorithm):
    app = start(scene="watch", algorithm=algorithm).press("space")
    overall, told = app.app.visit.words(f"{algorithm}.overall"), set()
    for _ in range(20):
        assert lit_line(app.wait(0.25, fps=4)) and not app.says(overall)
        told.add(app.step)
    assert told >= {1, 2, 3} and max(told) < 8
    app.until(lambda: app.step > app.scene.recording.length * 0.7, seconds=40)
    assert app.says(overall) and app.says(f"{round(app.scene.recording.length / 20)}/s")


@pytest.mark.parametrize("algorithm", ["binary-tree", "sidewinder"])
def test_it_slows_again_for_the_first_toss_of_the_coin(start, algorithm):
    app = start(scene="watch", algorithm=algorithm).press("space")
    app.until(lambda: app.says("The coin says"), seconds=15)
    assert app.step == app.wait(1.5).step


@pytest.mark.parametrize(("keys", "least"), [("space +", 40), ("right space", 40), ("+ space", 80)])
def test_seeking_or_choosing_a_speed_skips_the_slow_start(start, keys, least):
    assert least < start(scene="watch").press(keys).wait(2).step < 1.3 * least


def test_slower_during_the_slow_start_never_speeds_it_up(start):
    assert start(scene="watch").press("space").wait(3).press("-").wait(5).step < 9


@pytest.mark.parametrize("back", ["f", "esc", "enter"])
def test_f_shows_the_maze_alone_filling_the_screen(start, back):
    app = start(scene="watch", windowed=(1280, 720), reduced_motion=True).press("right")
    framed = app.pixels()
    assert app.press("f").texts() == ["Press F to come back"]
    [board] = boards_of(app.wait(3))
    assert not app.texts() and board.h > 0.94 * 720
    assert app.press("right").step == 2
    assert app.press(f"left {back}").pixels() == framed


def test_another_screen_brings_its_header_back(start):
    app = start(scene="watch").press("f c enter").wait(3)
    assert app.says("The rule")


def test_stepping_sliding_and_the_ends(start):
    app = start()
    moves = {
        "right right right": 3,
        "left": 2,
        "shift+right": 26,
        "shift+left shift+left": 0,
        "end": 480,
    }
    for keys, step in {**moves, "right": 480, "left left": 478, "home left": 0}.items():
        assert app.press(keys).step == step
    assert not app.press("space right").scene.playing


def test_speed_runs_from_one_step_to_the_whole_maze_a_second(start):
    app = start()
    playback = app.scene.playback
    for keys, speed in {
        "=": 48,
        ";": 96,
        "K_KP_PLUS " * 9: 480,
        "-": 384,
        "- " * 20: 1,
        "+": 1.5,
    }.items():
        app.press(keys)
        assert playback.speed == speed


@pytest.mark.parametrize("size", [(3, 3), (100, 60)])
def test_a_held_arrow_crosses_any_timeline_in_a_few_seconds(start, size):
    app = start(algorithm="aldous-broder", size=size, slices=2000)
    assert app.hold("right", 0.6).step < 8
    assert app.hold("right", 4).scene.playback.finished
    assert app.hold("left", 4).step == 0


def test_milestones_of_the_backtracker_are_its_dead_ends(start):
    app = start(size=(3, 3))
    assert [app.press("pagedown").step for _ in range(4)] == [6, 12, 18, 18]
    assert [app.press("pageup").step for _ in range(4)] == [12, 6, 0, 0]


@pytest.mark.parametrize("change", ["down", "up", "7", "n", "z", "x", "e 4 2 enter"])
def test_a_change_at_the_end_shows_the_new_maze_finished_and_elsewhere_starts_over(start, change):
    app = start()
    before = app.choice
    assert app.press(f"end {change}").scene.playback.finished and app.choice != before
    assert start().press(f"right right {change}").step == 0


def test_numbers_and_arrows_pick_algorithms(start):
    app = start()
    assert [app.press(key).choice.algorithm for key in "1234567890"] == list(ALGORITHMS)
    assert app.press("down").choice.algorithm == "backtracker"
    assert app.press("K_KP7").choice.algorithm == "wilson"


def test_sizes_run_through_the_presets_from_any_size(start):
    app = start(size=(21, 13))
    assert app.press("z").choice.size == (20, 12)
    assert app.press("z " * 9).choice.size == (3, 3)
    assert app.press("x " * 12).wait(1).choice.size == (200, 120)


def test_s_goes_to_the_end_and_draws_the_solution_from_the_start(start):
    app = start().press("end")
    plain = app.pixels()
    app.press("home s").wait(0.5)
    assert app.step == 480 and 0 < app.scene.playback.look.solution < 1
    assert app.wait(2).pixels() != plain
    assert app.press("s").pixels() == plain


def test_narration_follows_each_step_and_settles_at_speed(start):
    app = start(algorithm="kruskal")
    app.scene.playback.seek(int(app.scene.recording.timeline.steps_of("keep")[0]) + 1)
    assert app.press("left").says("Both sides are already connected, so this wall stays.")
    app.press("space")
    assert all(app.wait(0.1).says("Try walls at random") for _ in range(10))
    app.press("- - - -")
    assert not app.says("Try walls at random")


@pytest.mark.parametrize("number", "1234567890")
def test_the_screen_after_a_seek_equals_the_screen_after_playing(start, number):
    played = start(size=(8, 5)).press(f"{number} space").wait(6).press("space").wait(0.5)
    sought = start(size=(8, 5)).press(f"{number} end")
    sought.scene.playback.seek(played.step + 1)
    assert sought.press("left").wait(0.5).pixels() == played.pixels()


def test_the_result_does_not_depend_on_the_frame_rate(start):
    runs = [start(algorithm="wilson").press("space").wait(3, fps) for fps in (5, 30, 60, 144)]
    assert len({(run.step, run.pixels()) for run in runs}) == 1 and runs[0].step > 0


def test_a_stall_is_not_caught_up_all_at_once(start):
    app = start().press("space")
    app.tick(seconds=3600)
    assert 0 < app.step < 10


def test_nothing_is_drawn_while_paused(start, monkeypatch):
    app = start().press("right").wait(1)
    drawn = []
    monkeypatch.setattr(app.app, "draw", drawn.append)
    app.wait(2)
    assert not drawn


def test_views_come_round_and_marked_features_match_the_counts(start):
    app = start()
    assert [app.press("v").scene.playback.view for _ in View] == [*list(View)[1:], View.PLAIN]
    maze = app.scene.recording.maze
    marks = np.bincount(finished_picture(maze, Look(View.FEATURES)).badge.ravel())
    assert (marks[Badge.DEAD_END], marks[Badge.JUNCTION]) == (
        maze.stats.dead_ends,
        maze.stats.junctions,
    )


def test_reduced_motion_turns_off_gliding_and_sweeping(start):
    for reduced in (False, True):
        app = start(reduced_motion=reduced).press("right right")
        assert (app.pixels() == app.wait(1).pixels()) == reduced
        app.press("v")
        assert (app.pixels() == app.wait(3).pixels()) == reduced


def test_end_on_a_huge_maze_shows_progress_and_keys_still_answer(start):
    app = start(algorithm="aldous-broder", size=(200, 120), slices=4).press("end")
    assert app.says("Making the maze…")
    app.tick(key_event("l"))
    assert app.says("迷路を作っています")


def test_binary_tree_has_its_coin_and_arrows_named_and_no_ring(start):
    app = start(algorithm="binary-tree", size=(5, 4), windowed=(1280, 720), reduced_motion=True)
    app.press("right " * 8)
    assert {"Coin", "Way dug"} <= set(app.texts()) and "Candidate" not in app.texts()
    assert not Seen(app, (5, 4)).has(app.app.canvas.theme.candidate)
    assert "Candidate" not in app.press("space").texts()


@pytest.mark.parametrize("language", ["en", "ja", "ja-kana"])
def test_even_a_narrow_screen_says_how_to_reach_the_other_algorithms(start, language):
    app = start(windowed=(1024, 768), language=language)
    assert app.app.visit.words("hint.algorithm") in app.texts()
