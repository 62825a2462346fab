"""What a visitor leaves behind is gone before the next visit is built."""

import sys
import weakref

import pytest

from mazegame.scenes.attract import Attract
from mazegame.shell.memory import clear_up_after_visit
from mazegame.ui.actions import SCREENS


def look_after_clearing_up(driver, monkeypatch, look):
    seen = []

    def clear_up_and_look():
        clear_up_after_visit()
        seen.append(look())

    monkeypatch.setattr("mazegame.shell.app.clear_up_after_visit", clear_up_and_look)
    driver.until(lambda: isinstance(driver.scene, Attract))
    [only] = seen
    return only


def filled_caches():
    """A cache with a limit holds what visitors chose. Those without hold the same all day."""
    return {
        name
        for module_name, module in list(sys.modules.items())
        if module_name.startswith("mazegame.")
        for name, value in vars(module).items()
        if hasattr(value, "cache_info")
        and value.cache_info().maxsize
        and value.cache_info().currsize
    }


@pytest.mark.parametrize("tabs", range(len(SCREENS)))
def test_the_last_screen_and_earlier_mazes_are_let_go(start, monkeypatch, tabs):
    driver = start(kiosk=True, idle_seconds=10).press("a n end").wait(1)
    left = [weakref.ref(driver.scene.recording), weakref.ref(driver.app.visit)]
    driver.press("n" + " tab" * tabs).wait(1)
    left.append(weakref.ref(driver.scene))
    assert all(reference() for reference in left)
    alive = look_after_clearing_up(driver, monkeypatch, lambda: [r() for r in left if r()])
    assert alive == []


def test_every_cache_is_emptied_but_the_open_fonts(start, monkeypatch):
    driver = start(kiosk=True, idle_seconds=10, scene="lesson").press("K_F14")
    for _ in range(25):
        driver.press("pagedown").wait(0.5)
    assert {"recording_of", "curve_image", "census_image"} <= filled_caches()
    assert look_after_clearing_up(driver, monkeypatch, filled_caches) == {"_font"}
