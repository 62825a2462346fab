"""A search over five keys: they reach every function, and from everywhere they lead back."""

from pathlib import Path

import pytest

from mazegame.scenes.menu import Menu
from mazegame.settings.file import read_settings
from mazegame.shell.navigator import Navigator
from mazegame.ui.actions import DIGITS, NOT_IN_KIOSK, Action
from tests.driver import key_event, pygame
from tests.tour import walk_to_goal

DEPLOY = Path(__file__).parents[2] / "deploy"
FIVE = {Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.CONFIRM}
# These are only quicker ways to what the arrows do, or are for staff.
SHORTCUTS = {*DIGITS, Action.ERASE, Action.NEXT_SCREEN, Action.PREVIOUS_SCREEN, Action.STAFF_EXIT}


def place_of(navigator):
    """Everything that decides where the five keys lead."""
    dialog, scene = navigator.dialog, navigator.scene
    if isinstance(dialog, Menu):
        return "menu", dialog.group, dialog.cursor, navigator.visit.in_lesson
    inner = (scene.round, scene.answered, scene.cursor) if navigator.screen is Action.QUIZ else ()
    return type(dialog or scene).__name__, navigator.visit.in_lesson, navigator.blank, *inner


@pytest.mark.parametrize(
    ("file", "confirm"),
    [(None, "enter"), ("makey-makey.toml", "space"), ("arcade.toml", "K_LCTRL")],
)
def test_arrows_and_one_button_reach_everything_and_lead_back(start, monkeypatch, file, confirm):
    driver = start(size=(3, 3), **(read_settings(DEPLOY / file) if file else {}))
    app, keys = driver.app, ("left", "right", "up", "down", confirm)
    offered, ask = set(), Navigator._offer_to_dialog

    def ask_and_note(*arguments):
        offered.add(answer := ask(*arguments))
        return answer

    monkeypatch.setattr(Navigator, "_offer_to_dialog", ask_and_note)
    monkeypatch.setattr(app, "_present", lambda: None)  # the search needs no pictures

    def follow(path):
        app._reset(attract=False)
        driver.tick(
            *(key_event(key, kind) for key in path for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )
        return place_of(app.navigator)

    home = follow(())
    paths, leads_to, queue = {home: ()}, {}, [home]
    for place in queue:
        leads_to[place] = set()
        for key in keys:
            leads_to[place].add(reached := follow(path := (*paths[place], key)))
            if reached not in paths:
                paths[reached] = path
                queue.append(reached)

    wanted = set(Action) - FIVE - SHORTCUTS - {Action.BACK, Action.MENU}
    assert offered - FIVE - {None} == wanted - (NOT_IN_KIOSK if file else set())
    screens = {
        "Watch",
        "Compare",
        "RaceScene",
        "Solve",
        "Lab",
        "Quiz",
        "Guide",
        "Walk",
        "SeedEntry",
        "KeyOverview",
    }
    assert {place[0] for place in paths} == screens | {"menu"}
    can_return = {home}
    for _ in paths:
        can_return |= {place for place, onward in leads_to.items() if onward & can_return}
    assert can_return == set(paths)


def test_the_goal_of_a_walk_leads_to_the_menu_too(start):
    app = start(size=(3, 3)).press("w")
    walk_to_goal(app)
    assert isinstance(app.wait(1).press("down enter").navigator.dialog, Menu)
