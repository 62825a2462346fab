"""A large maze is freed once it has been left, whichever screens have shown it."""

import gc
import weakref

import pytest


@pytest.fixture(autouse=True)
def no_chance_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("key", ["g", "z", "n"])
def test_nothing_keeps_a_large_maze_that_has_been_left(start, key):
    driver = start(size=(101, 60), algorithm="aldous-broder")
    shape, recording = weakref.ref(driver.choice.shape), weakref.ref(driver.scene.recording)
    driver.press("tab tab tab tab")  # Watch, Solve and the Lab each wait with unfinished work
    assert not recording().complete
    driver.press(key).until(lambda: not driver.navigator.chooser.building).tick()
    assert recording() is None
    assert (shape() is None) == (key != "n")


@pytest.mark.parametrize("key", ["g", "n"])
def test_code_lets_go_of_a_large_run_before_the_next_is_ready(start, tmp_path, key):
    (code := tmp_path / "mine.py").write_text("def make(maze):\n    while True:\n        pass\n")
    driver = start(size=(101, 60), scene="code", code=code, slices=4)
    run = weakref.ref(driver.scene.run)
    driver.press(key).until(lambda: not driver.navigator.chooser.building).tick()
    assert run() is None


def test_screens_wait_as_they_were_left_when_a_small_maze_changes(start):
    driver = start(scene="solve").press("down")
    page = driver.scene.page
    assert driver.press("tab g shift+tab").scene.page == page
