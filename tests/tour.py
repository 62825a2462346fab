"""Every screen in every state worth looking at, reached by keys."""

from mazegame import ALGORITHMS
from mazegame.content.lesson import stops
from mazegame.scenes.guide import PAGES
from mazegame.scenes.lab import PAGES as LAB_PAGES

ARROWS = {-1: "left", 1: "right"}


def walk_to_goal(driver, detour=False):
    walker = driver.scene.walker
    route, columns = walker.maze.flood.route.tolist(), walker.maze.grid.columns
    arrows = ARROWS | {-columns: "up", columns: "down"}
    moves = [after - before for before, after in zip(route[::2], route[1::2], strict=False)]
    for move in [moves[0], -moves[0]] * detour + moves:
        driver.press(arrows[move]).until(lambda: not walker.heading)


def tour(driver):
    """Yields a name for each state while the app is showing it."""
    for number, algorithm in zip("1234567890", ALGORITHMS, strict=True):
        driver.press(f"home {number}")
        yield f"{algorithm} blank"
        recording = driver.scene.recording
        for kind in recording.algorithm.rule_lines:
            steps = recording.timeline.steps_of(kind)
            if len(steps):
                driver.scene.playback.seek(int(steps[0]) - 1)
                driver.press("right")
                yield f"{algorithm} {kind}"
        driver.press("home space")
        yield f"{algorithm} playing"
    for view in range(4):
        driver.press("v")
        yield f"view {view}"
    for group in range(4):
        driver.press("right" if group else "enter")
        yield f"menu {group}"
    for name, keys in {"keys": "h", "seed": "esc e", "seed refused": "1 2 3 4 5 6 7 8 9 1"}.items():
        driver.press(keys)
        yield name
    driver.press("esc c")
    for key in ["down"] * 10 + ["right"] * 5:
        driver.press(key)
        yield f"compare {driver.choice.algorithm} {driver.scene.column}"
    driver.press("tab")
    yield "race"
    driver.press("end pageup")
    yield "race stragglers"
    for view in range(4):
        driver.press("v")
        yield f"race view {view}"
    driver.press("tab end").wait(0.5, fps=4)
    for page in LAB_PAGES:
        yield f"lab {page}"
        driver.press("right")
    driver.press("tab")
    for question in range(5):
        yield f"quiz {question}"
        driver.press("enter")
        yield f"quiz {question} answered"
        driver.press("enter")
    yield "quiz result"
    driver.press("tab")
    for page in PAGES:
        yield f"guide {page}"
        driver.press("right")
    driver.press("7 w")
    yield "walk"
    driver.press("z z z z")
    walk_to_goal(driver, detour=True)
    yield "walk arrived"
    driver.press("f5")
    for stop in stops():
        yield f"lesson {stop.id}"
        driver.press("pagedown")
    driver.press("enter")
    yield "lesson menu"
