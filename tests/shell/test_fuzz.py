"""Seeded mashing of the real app: it never fails, never shows a stale pixel, and always resets."""

from random import Random

import pytest

from mazegame.scenes.attract import Attract
from mazegame.ui.actions import SCREENS
from mazegame.ui.canvas import Canvas
from tests.driver import pygame
from tests.fuzzing import Masher

WINDOWS = ((320, 240), (640, 360), (333, 777), (1024, 768), (1500, 240), (500, 500))
MAZES = ((20, 12), (2, 2), (200, 2), (2, 200), (3, 3), (100, 60))
SECONDS = [1 / 60] * 12 + [0, 0.1, 0.25, 0.25, 3600, -5]
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)


def mash(driver, chance, passes):
    masher = Masher(chance)
    for _ in range(passes):
        events = [masher.key() for _ in range(chance.choice((0, 1, 1, 2, 8)))]
        events += [masher.pad() for _ in range(chance.choice((0, 0, 0, 1, 3)))]
        if chance.random() < 0.02:
            events.append(pygame.Event(chance.choice(WINDOW_EVENTS)))
        if chance.random() < 0.01:
            driver.resize(chance.choice(WINDOWS))
        driver.tick(*events, seconds=chance.choice(SECONDS))
        yield


def is_as_if_drawn_afresh(app):
    canvas = Canvas(app.canvas.surface.get_size(), app.canvas.theme, app.canvas.words)
    app.draw(canvas)
    canvas.finish()
    fresh, patched = (pygame.image.tobytes(each.surface, "RGB") for each in (canvas, app.canvas))
    return fresh == patched


@pytest.mark.parametrize("kiosk", [True, False])
@pytest.mark.parametrize("seed", range(6))
def test_mashing(start, monkeypatch, seed, kiosk):
    monkeypatch.setattr(
        "mazegame.board.race_view.TILES_PER_FRAME", 10**9
    )  # or drawing twice differs
    monkeypatch.setattr("mazegame.scenes.solve.together.TILES_PER_FRAME", 10**9)
    settings = {
        "kiosk": kiosk,
        "idle_seconds": 20,
        "size": MAZES[seed],
        "scene": (scene := ("home", "play", "dig", "watch")[(seed + kiosk) % 4]),
        "reduced_motion": seed == 4,
    }
    driver = start(chance=seed, slices=6, **settings)
    app, chance = driver.app, Random(seed * 2 + kiosk)
    configured = repr(driver.choice)
    for _ in range(3):
        for number, _ in enumerate(mash(driver, chance, 350)):
            assert app.failures.count == 0 and (app.running or not kiosk)
            if (
                number % 10 == 0 and not app.presenter.stale
            ):  # a notice may be due in the next frame
                assert is_as_if_drawn_afresh(app), f"stale {driver.scene}"
        # Whatever keys are still down stay down, as if stuck.
        driver.until(lambda: isinstance(driver.scene, Attract), seconds=41)
        driver.press("K_F14")
        assert (repr(driver.choice), driver.navigator.screen) == (configured, SCREENS[scene])
        assert scene != "watch" or driver.step == 0
        assert not (driver.navigator.dialog or app.visit.in_lesson or driver.navigator.blank)
        driver.tick(pygame.Event(pygame.WINDOWFOCUSLOST))


@pytest.mark.parametrize("seed", range(len(MAZES)))
def test_mashing_in_solve(start, monkeypatch, seed):
    monkeypatch.setattr("mazegame.scenes.solve.together.TILES_PER_FRAME", 10**9)
    driver, chance = start(chance=seed, slices=30, scene="solve", size=MAZES[seed]), Random(seed)
    keys = "up down down left right right o o space end home pageup pagedown = - s v g m n z f l"
    for number in range(200):
        driver.press(chance.choice(keys.split()))
        driver.tick(seconds=chance.choice(SECONDS[-8:]))
        if chance.random() < 0.03:
            driver.resize(chance.choice(WINDOWS))
        if number % 4 == 0:
            assert is_as_if_drawn_afresh(driver.app)
    assert driver.navigator.screen == "solve"
