"""Saving a file under the running app, and waiting for its child process."""

from textwrap import dedent

COMB = "def make(maze):\n    for room in maze.rooms[1:]:\n"
COMB += "        maze.dig(room, room.up or room.left)\n"


def write(path, text):
    path.write_text(dedent(text).lstrip("\n"), "utf-8")


def judged(driver):
    def is_current():
        run, visit = driver.scene.run, driver.app.visit
        wanted = visit.notebook.algorithm, visit.choice.shape, visit.choice.seed
        return run.complete and (run.algorithm, run.shape, run.seed) == wanted

    return driver.until(is_current).wait(0.1)


def settled(driver):
    return driver.wait(0.1).until(lambda: driver.scene.race.complete).wait(0.1)


def save(driver, text):
    notebook = driver.app.visit.notebook
    before = notebook.algorithm
    write(notebook.path, text)
    driver.until(lambda: notebook.algorithm is not before, seconds=1)
    return judged(driver) if driver.navigator.screen == "code" else driver
