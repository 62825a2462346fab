"""Everything that the pupil's page shows is run, and does what the page says."""

import re
import shlex
from pathlib import Path

import pytest

from mazegame import SHAPES
from mazegame.cli import main
from mazegame.content.examples import EXAMPLES, STARTER, example
from mazegame.maze.job import finish
from mazegame.pupil.child.messages import Limits
from mazegame.pupil.child.rooms import Maze, Room
from mazegame.pupil.source import MOST_BYTES
from tests.pupil.running import loops_and_unreachable, passages, run, series, shape

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [(DOCS / name).read_text("utf-8") for name in ("your-code.md", "your-code.ja.md")]
each_page = pytest.mark.parametrize("page", PAGES, ids=["en", "ja"])


def blocks(page, *sorts):
    return [(s, text) for s, text in re.findall(r"(?s)```(\w+)\n(.*?)```", page) if s in sorts]


def files(page):
    """A diff changes the file before it, or in the first exercise the starter."""
    found = []
    for sort, text in blocks(page, "python", "diff"):
        if sort == "diff":
            old, new = (line[1:] for line in text.splitlines())
            changed = found[-1] if len(found) > 1 else example(STARTER, "en")
            assert old in changed
            text = changed.replace(old, new)
        found.append(text)
    return found


def test_both_pages_show_the_same_code():
    assert files(PAGES[0]) == files(PAGES[1])


def test_each_snippet_has_the_verdict_that_the_page_gives_it():
    on = shape(size=(20, 12))
    first, one_line, broken, mended, looped, unlooped, walk, invented = files(PAGES[0])
    for text in (first, one_line, mended, unlooped, walk):
        assert loops_and_unreachable(240, passages(on, run(text, on))) == (0, 0)
    assert (run(broken, on).verdict.cause, run(looped, on).verdict.loops) == ("none", 11)
    for name in SHAPES:
        on = shape(name, (11, 10))
        assert loops_and_unreachable(len(on.rooms), passages(on, run(invented, on))) == (0, 0)


def test_the_random_walk_makes_all_192():
    made = series(files(PAGES[0])[6], shape(size=(3, 3)), count=2000)
    assert len({finish(made.taking()).is_open for _ in range(2000)}) == 192


@each_page
def test_its_commands_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mazegame.shell.loop.run", lambda settings: None)
    commands = [line for _, text in blocks(page, "sh") for line in text.splitlines()]
    assert [main(shlex.split(command)[1:]) for command in commands] == [0] * 4


@each_page
def test_it_names_the_whole_interface_every_example_and_the_limits(page):
    for owner, kind in (("maze", Maze), ("room", Room)):
        public = {name for name in dir(kind) if not name.startswith("_")}
        assert set(re.findall(rf"`{owner}\.(\w+)", page)) == public
    anywhere, in_rows = (
        re.findall("`(.+?)`", row) for row in re.findall(r"\| `bi.*|\| `ba.*", page)
    )
    assert sorted(anywhere + in_rows) == sorted(EXAMPLES)
    assert all("every shape" in example(name, "en") for name in anywhere)
    assert f"{Limits().seconds} " in page and f"{Limits().megabytes} MB" in page


def test_the_manual_states_every_limit():
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert all(re.search(rf"\b{limit:,} ", manual) for limit in (*Limits(), MOST_BYTES))
