import re

import pytest

from mazegame.cli import main
from mazegame.content.words import words_in
from mazegame.ui.actions import Action
from tests.seeing import boards_of


@pytest.mark.parametrize(
    ("flags", "scene"),
    [
        ("", "home"),
        ("--theme light", "home"),
        ("--kiosk --seed 3", "home"),
        ("--seed 3 --scene quiz", "quiz"),
        *(
            (flag, "watch")
            for flag in ("--seed 3", "--algorithm prim", "--size 5x4", "--shape star")
        ),
    ],
)
def test_the_app_opens_on_home_unless_a_maze_is_named(monkeypatch, flags, scene):
    opened = []
    monkeypatch.setattr("mazegame.shell.loop.run", lambda settings: opened.append(settings.scene))
    assert main(flags.split()) == 0 and opened == [scene]


@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_visitor_is_steering_after_two_presses(start, key):
    app = start(scene="home", kiosk=True).press(f"x {key}").wait(3)
    app.press("right down").wait(1)
    assert app.navigator.screen is Action.GAME and app.scene.heat.walker.moves >= 1


def test_elsewhere_it_opens_on_watch_and_starts_it_playing(start):
    app = start(scene="home").press("enter").wait(4)
    assert app.navigator.screen is Action.WATCH and app.step > 0


@pytest.mark.parametrize("calm", [False, True])
def test_four_pictures_live_unless_motion_is_reduced(start, calm):
    app = start(scene="home", reduced_motion=calm).wait(1)

    def pictures():
        return [
            app.app.canvas.surface.subsurface(rect).copy().get_buffer().raw
            for rect in boards_of(app)
        ]

    before = pictures()
    app.wait(3)
    assert [a == b for a, b in zip(before, pictures(), strict=True)] == [calm] * 4


def test_the_other_languages_are_offered_in_their_own_names(start):
    app = start(scene="home")
    assert {"日本語", "ひらがな"} <= set(app.texts()) and "English" not in app.texts()
    app.press("up enter")
    assert app.choice.language == "ja-kana" and {"English", "日本語"} <= set(app.texts())


def test_home_and_the_games_need_no_kanji_in_japanese():
    entries = words_in("ja").entries
    for_children = [
        t for key, t in entries.items() if key.startswith(("home.", "play.", "dig.", "button."))
    ]
    assert len(for_children) > 50 and not re.search("[㐀-鿿々]", "".join(for_children))
