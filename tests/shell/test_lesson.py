import re

import numpy as np
import pytest

import mazegame
from mazegame.content.lesson import stops
from mazegame.content.words import LANGUAGES, words_in
from mazegame.study.counts import COUNTS
from mazegame.ui.actions import Action
from tests.algorithms.test_algorithms import assert_perfect


def moment(app, later=0):
    return app.scene.recording.timeline.at(app.step + later)


def maze(app):
    return app.scene.recording.maze


def dead_ends(app):
    return {row.algorithm.id: row.maze.stats.dead_ends for row in app.scene.rows()}


def family(name):
    def claim(app):
        assert app.scene.recording.algorithm.family == name and app.scene.playing

    return claim


# Each checks what its caption says against the screen, and returns the numbers it must quote.


def welcome(app):
    assert app.scene.playing


def routes_ask(app):
    assert app.scene.playback.finished and not app.scene.playback.solution


def routes(app):
    assert_perfect(maze(app).walls)
    assert app.scene.playback.solution


def first_room(app):
    assert moment(app).kind == "start"
    return [len(app.scene.recording.shape.rooms)]


def stuck_ask(app):
    assert (moment(app).kind, moment(app, 1).kind) == ("dig", "dead_end")
    return [COUNTS["rooms_left"](moment(app)) - COUNTS["depth"](moment(app))]


def stuck(app):
    assert moment(app).kind == "dead_end"
    assert "dig" in [moment(app, later).kind for later in range(5)]


def passages_ask(app):
    assert app.scene.playback.finished
    return [len(app.scene.recording.shape.rooms)]


def passages(app):
    assert app.scene.playback.view == "tree"
    return [(~maze(app).walls).sum() - 9]


def texture_ask(app):
    assert (app.choice.algorithm, app.step, app.scene.playing) == ("binary-tree", 0, False)


def texture(app):
    assert not maze(app).walls[1, 1:-1].any() and not maze(app).walls[1:-1, 1].any()


def fewest_ask(app):
    assert app.scene.playback.finished and app.scene.playback.view == "plain"


def fewest(app):
    most, *_, least = counts = dead_ends(app)
    assert (least, most) == ("backtracker", "prim")
    return [counts[least], counts[most]]


def chance_ask(app):
    return [dead_ends(app)["aldous-broder"], dead_ends(app)["wilson"]]


def chance(app):
    survey = app.scene.survey
    assert app.scene.page == "dead_ends"
    for algorithm in ("wilson", "aldous-broder"):
        mazes = (
            mazegame.generate(algorithm, survey.seed + n, *survey.shape.size) for n in range(1000)
        )
        assert np.mean([m.stats.dead_ends for m in mazes]) == pytest.approx(70, abs=0.7)
    return [70]


def equal_ask(app):
    assert app.choice.algorithm == "backtracker"
    return [*app.choice.size, 192]


def equal(app):
    app.until(lambda: app.scene.finished)
    assert [tally.algorithm.id for tally in app.scene.tallies] == ["backtracker", "wilson"]
    return [tally.seen for tally in app.scene.tallies]


def uniform(app):
    app.until(lambda: app.scene.finished)
    verdicts = {tally.algorithm.id: tally.verdict for tally in app.scene.tallies}
    assert verdicts == {"aldous-broder": "even", "wilson": "even"}


def end(app):
    assert app.scene.playback.finished and app.choice.size == (20, 12)


dig, join, build = map(family, ("dig", "join", "build"))


@pytest.mark.parametrize("number", range(len(stops())), ids=[stop.id for stop in stops()])
def test_each_caption_is_true_of_its_screen(start, number):
    app, stop = start(scene="lesson", slices=2000).press("pagedown " * number), stops()[number]
    assert app.says(words_in("en")(f"lesson.stop.{stop.id}"))
    numbers = globals()[stop.id](app) or []
    for language in LANGUAGES:
        quoted = re.findall(r"\d+", words_in(language)(f"lesson.stop.{stop.id}"))
        assert set(map(str, numbers)) <= set(quoted)


def test_a_clicker_runs_the_whole_class(start):
    app = start().press("f5 pageup pagedown pagedown pagedown pageup")
    assert app.says(f"3 / {len(stops())}") and len(stops()) >= 12
    assert not any(app.press(".").pixels())
    assert app.press("pagedown").says("3 / ")
    assert not app.press("esc").says("3 / 21") and app.press("esc f5").says("3 / 21")
    assert app.press("pagedown " * 30).says(f"{len(stops())} / {len(stops())}")


def test_ordinary_keys_work_at_a_stop_and_the_next_stop_is_unharmed(start):
    wandered = start().press("f5 pagedown 5 x n v s + + tab")
    assert wandered.navigator.screen is Action.COMPARE and wandered.says("Predict")
    straight = start().press("f5 pagedown")
    assert (
        wandered.press("pagedown").wait(3).pixels() == straight.press("pagedown").wait(3).pixels()
    )


def test_the_menu_calls_the_clickers_keys_what_they_are_in_the_lesson(start):
    app = start().press("enter")
    assert app.says("Next milestone")
    assert app.press("f5 enter").says("Next stop") and not app.says("Next milestone")


@pytest.mark.parametrize(
    ("stop", "giveaway"),
    [
        ("welcome", "Dig into one at random"),
        ("stuck_ask", "Back up one room"),
        ("passages_ask", "Junctions"),
        ("texture_ask", "top row? Dig left"),
        ("fewest_ask", "480"),
    ],
)
def test_a_question_is_not_answered_beside_the_maze(start, stop, giveaway):
    app = start(scene="lesson").press("pagedown " * [s.id for s in stops()].index(stop)).wait(1)
    assert not app.says(giveaway)
    assert app.press("esc").says(giveaway)


def test_enter_twice_goes_on_without_a_clicker(start):
    app = start(scene="lesson").press("enter enter enter enter")
    assert app.navigator.stop == 2 and not app.navigator.dialog


def test_the_marked_corridors_belong_to_the_stops_own_maze(start):
    to_texture = "pagedown " * [stop.id for stop in stops()].index("texture")
    marked, plain = (start(scene="lesson").press(to_texture + keys) for keys in ("", "4 9"))
    assert marked.choice == plain.choice
    assert marked.wait(1).pixels() != plain.wait(1).pixels()
