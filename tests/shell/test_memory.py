"""What a visitor leaves behind is gone once the visit is over."""

import weakref

import pytest

from mazegame.scenes.attract import Attract
from mazegame.ui.actions import TABS


@pytest.mark.parametrize("tabs", range(len(TABS)))
def test_the_last_screen_and_earlier_mazes_are_let_go(start, tabs):
    driver = start(kiosk=True, idle_seconds=10, scene="watch").press("a x n end").wait(1)
    things = driver.scene.recording, driver.choice.shape, driver.app.visit
    left = [weakref.ref(thing) for thing in things]
    driver.press("n" + " tab" * tabs).wait(1)
    left.append(weakref.ref(driver.scene))
    del things
    driver.until(lambda: isinstance(driver.scene, Attract))
    assert [reference() for reference in left if reference()] == []
