"""Clickers, keypads and default keys."""

import tomllib
from pathlib import Path

import pytest

from mazegame.settings.bindings import DEFAULT_BINDINGS, FIRM_KEYS, YIELDING_KEYS
from mazegame.settings.file import read_settings
from mazegame.shell.keyboard import Keyboard
from mazegame.ui.actions import Action
from tests.driver import pygame

FIRST_RELEASE = Path(__file__).with_name("settings-1.0.toml")
CLICKER = Path(__file__).parents[2] / "deploy" / "clicker.toml"


def keypad(app, keys, mod=0):
    for name in keys.split():
        key = {"key": getattr(pygame, f"K_KP{name}"), "mod": mod, "scancode": 0}
        app.tick(pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.KEYUP, key))
    return app


@pytest.mark.parametrize("key", ["b", "."])
def test_either_blank_button_blanks_a_lesson_and_brings_it_back(start, key):
    app = start(scene="lesson", reduced_motion=True).press("pagedown")
    assert not any(app.press(key).pixels())
    assert app.press(key).says("2 / ")


@pytest.mark.parametrize("keys", ["f5 b", "end f"], ids=["blank", "alone"])
def test_a_kiosks_bare_screen_keeps_saying_how_to_leave_it(start, keys):
    app = start(kiosk=True).press(f"space {keys}").wait(10, fps=2)
    assert app.says("Press Enter to come back") and not app.says("Step")
    assert app.press("enter").says("Step") and not app.says("come back")


@pytest.mark.parametrize("lesson", ["making", "solving"])
def test_enter_twice_turns_every_stop(start, lesson):
    app = start(scene="lesson", lesson=lesson, reduced_motion=True)
    for number in range(1, len(app.navigator.stops) + 1):
        assert app.says(f"{number} / {len(app.navigator.stops)}")
        app.press("enter enter")


def test_a_left_and_right_clicker_runs_the_whole_lesson(start):
    app = start(**read_settings(CLICKER))
    for number in range(1, len(app.navigator.stops) + 1):
        assert app.says(f"{number} / {len(app.navigator.stops)}")
        app.press("right")
    assert app.press("left left").says(f"{len(app.navigator.stops) - 2} / ")


def test_beside_that_clicker_the_keyboard_still_takes_single_steps(start):
    app = start(**read_settings(CLICKER)).press("right right right")
    before = app.step
    assert app.press("d d a").step == before + 1 and app.says("4 / ")


def test_the_keypad_is_arrows_without_numlock_and_digits_with_it(start):
    app = start()
    assert keypad(app, "1").step == 480
    assert keypad(app, "7 6 6 6 4 5").step == 2
    assert keypad(app, "2 2 8").choice.algorithm == "bar-toppling"
    assert keypad(app, "6", pygame.KMOD_NUM).choice.algorithm == "prim"


def test_a_macs_keypad_is_always_digits(start, monkeypatch):
    app = start()
    monkeypatch.setattr("sys.platform", "darwin")
    assert keypad(app, "6").choice.algorithm == "prim"


def test_a_key_is_held_until_that_same_key_comes_up(start):
    start()
    keyboard = Keyboard(DEFAULT_BINDINGS)
    dead = 1 << 30
    for key, place in ((dead, 46), (dead, 53), (ord("w"), 26)):
        keyboard.press(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=place))
    for key, place in ((dead, 46), (ord("ц"), 26)):  # the layout changed while W was down
        keyboard.release(pygame.Event(pygame.KEYUP, key=key, mod=0, scancode=place))
    assert [held.action for held in keyboard.held.values()] == [None]


def test_no_default_key_has_two_actions():
    keys = [key for keys in DEFAULT_BINDINGS.values() for key in keys]
    assert len(keys) == len(set(keys))


def test_only_the_first_releases_keys_are_firm():
    released = tomllib.loads(FIRST_RELEASE.read_text())["keys"]
    firm = {action: list(keys) for action, keys in FIRM_KEYS.items()}
    assert firm == {action: keys for action, keys in released.items() if keys}


@pytest.mark.parametrize(
    ("action", "key"), [(action, key) for action, keys in YIELDING_KEYS.items() for key in keys]
)
def test_a_newer_default_key_gives_way_to_a_file_that_uses_it(start, tmp_path, action, key):
    path = tmp_path / "settings.toml"
    path.write_text(f'[keys]\nquiz = ["{key.upper()}"]')
    settings = read_settings(path)
    assert set(settings["keys"][action]) == set(DEFAULT_BINDINGS[action]) - {key}
    assert start(**settings).press(key).navigator.screen is Action.QUIZ
    path.write_text('[keys]\nquiz = ["f9"]')
    assert key in read_settings(path)["keys"][action]
