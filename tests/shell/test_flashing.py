"""WCAG 2.3.1, measured on every pixel of what the window really shows."""

from collections import deque
from itertools import cycle
from random import Random

import numpy as np
import pytest

from mazegame.shell.flash_guard import FlashGuard
from mazegame.ui.theme import THEMES
from tests.driver import key_event, pygame
from tests.fuzzing import Masher

SIZE = (480, 270)
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(
    "f"
)


def worst_flashing(surfaces):
    """The largest share of any ninth that changes more than six times within sixty frames."""
    worst, recent, extreme = 0, deque(), None
    for surface in surfaces:
        light = _LINEAR[pygame.surfarray.array3d(surface)] @ np.float32([0.2126, 0.7152, 0.0722])
        if extreme is None:
            extreme, direction, count = (
                light,
                np.zeros(light.shape, "b"),
                np.zeros(light.shape, "b"),
            )
        moved = light - extreme
        changed = (abs(moved) >= 0.1) & (moved * direction <= 0)
        extreme = np.where(changed | (moved * direction > 0), light, extreme)
        direction = np.where(changed, np.sign(moved), direction).astype("b")
        recent.append(changed)
        count += changed
        if len(recent) > 60:
            count -= recent.popleft()
        if (count > 6).any():
            w, h = SIZE[0] // 3, SIZE[1] // 3
            sums = np.pad((count > 6).cumsum(0).cumsum(1), ((1, 0), (1, 0)))
            worst = max(
                worst,
                (sums[w:, h:] - sums[:-w, h:] - sums[w:, :-h] + sums[:-w, :-h]).max() / (w * h),
            )
    return worst


def mashed(driver, keys, every, frames=180):
    keys = cycle(keys.split())
    for frame in range(frames):
        key = next(keys) if every and frame % every == 0 else None
        driver.tick(*([key_event(key), key_event(key, pygame.KEYUP)] if key else []))
        yield driver.window.surface


def strobe(area, every, through=None):
    frame, screen = (pygame.Surface(SIZE, depth=32) for _ in range(2))
    for number in range(150):
        frame.fill("white" if number // every % 2 else "black", area)
        if through:
            through.show(frame, [frame.get_rect()], screen, number / 60)
        yield screen if through else frame


def test_the_check_fails_on_a_strobe_and_passes_a_small_or_slow_one():
    assert worst_flashing(strobe((130, 60, 90, 50), 7)) > 0.25
    assert worst_flashing(strobe((130, 60, 40, 40), 2)) < 0.25
    assert worst_flashing(strobe((0, 0, *SIZE), 11)) == 0


@pytest.mark.parametrize("every", [1, 3, 7, 9])
@pytest.mark.parametrize("area", [(0, 0, *SIZE), (130, 60, 90, 50)])
def test_the_guard_calms_any_strobe(area, every):
    assert worst_flashing(strobe(area, every, FlashGuard())) == 0


def test_the_app_would_flash_without_the_guard(start):
    driver = start(windowed=SIZE)
    assert worst_flashing(driver.app.canvas.surface for _ in mashed(driver, "t", 4, 70)) > 0.9


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("before", "keys", "every"),
    [
        ("", "t", 1),
        ("", "t", 8),
        ("end", "n", 3),
        ("end", "v", 5),
        ("", "tab", 4),
        ("", "home end", 5),
        ("", "enter esc", 6),
        ("f5", ".", 5),
        ("f5", "pagedown", 6),
        ("z z z 7 + + space", "a", 0),
        ("7 + space", "a", 0),
        ("x x x x 7 + + space", "a", 0),
        ("z z z z + + + + 5", "space", 9),
        ("c tab + + +", "space", 30),
        ("c tab tab left", "n", 6),
        ("c tab tab tab", "enter", 4),
        ("shift+tab", "right", 4),
        ("x x x x w", "n right down", 2),
    ],
)
def test_no_key_pattern_flashes(start, theme, before, keys, every):
    driver = start(windowed=SIZE, theme=theme, reduced_motion=theme == "light", slices=60).press(
        before
    )
    assert worst_flashing(mashed(driver, keys, every, 130)) <= 0.25


def test_random_mashing_does_not_flash(start):
    driver, masher = start(windowed=SIZE, kiosk=True), Masher(Random(5))
    assert (
        worst_flashing(driver.tick(masher.key()) or driver.window.surface for _ in range(600))
        <= 0.25
    )


def test_no_press_is_dropped_and_the_screen_catches_up(start):
    driver = start(windowed=SIZE).press("t " * 31 + "right " * 9).wait(1)
    assert (driver.choice.theme, driver.step) == ("light", 9)
    assert pygame.image.tobytes(driver.window.surface, "RGB") == driver.pixels()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("number", "1234567890")
def test_ordinary_playing_is_never_held_back(start, theme, number):
    driver = start(windowed=SIZE, theme=theme).press(f"{number} space").wait(1)
    for _ in range(600):
        driver.tick(seconds=1 / 30)
        assert not driver.app.guard._fading
