"""WCAG 2.3.1, measured on every pixel of what the window really shows."""

from collections import deque
from itertools import combinations, cycle
from random import Random

import numpy as np
import pytest

from mazegame.shell.flash_guard import FlashGuard
from mazegame.shell.window import Window
from mazegame.ui.theme import THEMES, luminance
from tests.driver import key_event, pygame
from tests.fuzzing import Masher
from tests.tour import ARROWS

SIZE = (480, 270)
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(
    "f"
)
_TO_XYZ = np.float32([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


class Swings:
    """Counts a pixel's move when it is large enough, and opposite to the one before."""

    def __init__(self, level, least):
        self.extreme, self.direction, self.least = level, np.zeros(level.shape, "b"), least

    def changed(self, at, level):
        extreme, direction = self.extreme[at], self.direction[at]
        moved = level - extreme
        changed = (abs(moved) >= self.least) & (moved * direction <= 0)
        self.extreme[at] = np.where(changed | (moved * direction > 0), level, extreme)
        self.direction[at] = np.where(changed, np.sign(moved), direction)
        return changed


class HueSwings:
    """WCAG 2.2's red: into or out of saturation, by over 0.2 in CIE 1976 UCS from the last such."""

    def __init__(self, hue, saturated):
        self.hue, self.saturated = hue, saturated

    def changed(self, at, hue, saturated):
        old_hue, crossed = self.hue[at], saturated != self.saturated[at]
        changed = crossed & (abs(hue - old_hue) > 0.2)
        # Within one side, keep the state from which a move to the other would be the widest.
        redder = abs(hue - PURE_RED) < abs(old_hue - PURE_RED)
        self.hue[at] = np.where(changed | (~crossed & (redder == saturated)), hue, old_hue)
        self.saturated[at] ^= changed
        return changed


def hue_of(linear):
    """u' and v' as one complex number. Black is given the hue of white."""
    x, y, z = _TO_XYZ @ (linear + 1e-9)
    return (4 * x + 9j * y) / (x + 15 * y + 3 * z)


PURE_RED = hue_of(np.float32([1, 0, 0]))


def changes(surfaces):
    """For each frame, the pixels that change in luminance, in WCAG 2.0's red, and in 2.2's."""
    rules, before = None, -1
    for surface in surfaces:
        pixels = pygame.surfarray.array2d(surface).ravel().astype(np.int32) & 0xFFFFFF
        at, before = np.flatnonzero(pixels != before), pixels
        red, green, blue = linear = _LINEAR[pixels[at] >> np.int32([[16], [8], [0]]) & 0xFF]
        saturated = (red >= 0.8 * (red + green + blue)) & (red > 0)
        light, hue = _TO_XYZ[1] @ linear, hue_of(linear)
        redness = saturated * (red - green - blue) * 320
        rules = rules or (Swings(light, 0.1), Swings(redness, 20), HueSwings(hue, saturated))
        changed = np.zeros((3, len(pixels)), bool)
        changed[0, at] = rules[0].changed(at, light)
        changed[1, at] = rules[1].changed(at, redness)
        changed[2, at] = rules[2].changed(at, hue, saturated)
        yield changed.reshape(3, *surface.get_size())


def worst_flashing(surfaces):
    """The largest share of any ninth that changes more than six times within sixty frames."""
    worst, recent, count = 0, deque(), np.int8(0)
    for changed in changes(surfaces):
        recent.append(changed)
        count = count + changed
        if len(recent) > 60:
            count -= recent.popleft()
        if (flashing := (count > 6).any(axis=0)).any():
            w, h = flashing.shape[0] // 3, flashing.shape[1] // 3
            sums = np.pad(flashing.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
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


def floods(colours, every, guard=None, cross_fade=False):
    """The whole of a small screen in each colour by turns."""
    frame, screen = (pygame.Surface((48, 27), depth=32) for _ in range(2))
    for number in range(150):
        frame.fill(colours[number // every % len(colours)])
        if guard:
            if cross_fade and number and number % every == 0:
                guard.cross_fade()
            guard.show(frame, [frame.get_rect()], screen, number / 60)
        yield screen if guard else frame


@pytest.mark.parametrize(
    "colours",
    [
        ("#ff0000", "#7f7f7f"),
        ("#ff0000", "#009400"),
        ("#ff0000", "#d00000"),  # only by WCAG 2.0
        ("#400000", "#000040"),  # only by WCAG 2.2
        ("#ff2060", "#a050ff"),
        ("#e04000", "#0090a0"),
    ],
)
def test_red_flashes_though_the_light_hardly_changes_and_the_guard_calms_it(colours):
    one, other = (luminance(pygame.Color(colour)[:3]) for colour in colours)
    assert abs(one - other) < 0.08
    assert worst_flashing(floods(colours, 5)) == 1
    assert worst_flashing(floods(colours, 11)) == 0
    assert worst_flashing(floods(colours, 5, FlashGuard())) == 0


def test_other_colours_of_one_luminance_are_no_flash_and_are_not_held_back():
    colours = ("#a050ff", "#0090a0")
    assert worst_flashing(floods(colours, 2)) == 0
    for free, guarded in zip(floods(colours, 2), floods(colours, 2, FlashGuard()), strict=True):
        assert free.get_at((0, 0)) == guarded.get_at((0, 0))


@pytest.mark.parametrize("cross_fade", [False, True])
@pytest.mark.parametrize("every", [1, 5, 9])
def test_no_fade_between_vivid_colours_is_itself_a_flash(every, cross_fade):
    vivid = ("#ff00c8", "#ffc800", "#ff7800", "#8000ff", "#00aa00", "#ff7bc8", "#0b1020", "#00c8ff")
    for colours in (vivid, *combinations(vivid, 2)):
        assert worst_flashing(floods(colours, every, FlashGuard(), cross_fade)) == 0, colours


class Desktop:
    """A window system at its worst: each switch shows black, and then gives a new surface."""

    def __init__(self, driver, monkeypatch, windowed):
        self._windowed = windowed
        self.window, self.switches, self._black_frames = driver.window, 0, 0
        monkeypatch.setattr(Window, "switch", lambda window: self._switch())

    def _switch(self):
        self.window._fullscreen ^= True
        self.window.native.size = SIZE if self.window._fullscreen else self._windowed
        self.switches, self._black_frames = self.switches + 1, 3

    def seen(self, surface):
        picture = pygame.transform.scale(surface, (160, 90))
        if self._black_frames:
            self._black_frames -= 1
            picture.fill("black")
        return picture


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("every", [1, 3, 5, 6, 9, 14])
@pytest.mark.parametrize("keys", ["f11 t", "f11", "t t t t t t t f11"])
def test_switching_fullscreen_does_not_flash(start, monkeypatch, theme, keys, every):
    driver = start(windowed=SIZE, theme=theme, reduced_motion=every % 2 == 1).wait(2)
    desktop = Desktop(driver, monkeypatch, windowed=SIZE if every % 3 == 0 else (400, 240))
    assert worst_flashing(map(desktop.seen, mashed(driver, keys, every, 240))) <= 0.25
    assert not driver.wait(2).window.switch_wanted
    assert desktop.switches or keys != "f11"
    assert pygame.image.tobytes(driver.wait(1).window.surface, "RGB") == driver.pixels()


def test_resizing_is_no_way_round_the_guard(start):
    driver = start(windowed=SIZE)

    def dragged():
        for number, surface in enumerate(mashed(driver, "t", 5, 90)):
            yield pygame.transform.smoothscale(surface, (160, 90))  # moving edges are no flash
            driver.window.native.size = SIZE[0] + number + 1, SIZE[1]

    assert worst_flashing(dragged()) <= 0.25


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
        ("c tab tab + + + +", "space", 30),
        ("c tab tab", "o end", 4),
        ("c tab tab z z z z down down down", "home end", 5),
        ("c tab tab end", "down end", 3),
        ("c tab tab tab left", "n", 6),
        ("c tab tab tab tab", "enter", 4),
        ("shift+tab", "right", 4),
        ("esc", "right", 3),
        ("esc left left", "enter esc", 6),
        ("esc left left enter", "enter", 4),
        ("esc left left enter up", "right down left up", 2),
        ("esc left enter right down left", "up left", 4),
        ("esc left enter space", "a", 0),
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
        assert not driver.app.presenter.guard._fading


@pytest.mark.parametrize("theme", THEMES)
def test_a_race_at_two_moves_a_second_is_never_held_back(start, theme):
    driver = start(windowed=SIZE, theme=theme, scene="play").wait(4.5)
    walker = driver.scene.heat.walker
    for room in walker.maze.flood.route[1:-1]:
        driver.press(ARROWS[walker.ways(walker.room).signs()[room][0]])
        for _ in range(30):
            driver.tick()
            assert not driver.app.presenter.guard._fading
