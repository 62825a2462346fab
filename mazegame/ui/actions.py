"""What a key can mean. The values are the names used in the settings file."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self, TypeVar

T = TypeVar("T")


class Screen(NamedTuple):
    """A row in the table of screens. What draws it and answers its keys is its `Scene`."""

    name: str  # for --scene, and of the module in `scenes` that holds its SCENE
    tab: bool = True
    kept: bool = False  # it waits as it was left. The rest start afresh, and so free their mazes
    in_lessons: bool = True  # a stop may show it. Going to any other ends the lesson


class Action(StrEnum):
    opens: Screen | None

    def __new__(cls, name: str, opens: Screen | None = None) -> Self:
        action = str.__new__(cls, name)
        action._value_, action.opens = name, opens
        return action

    # The table of screens, in the order of their tabs.
    HOME = auto(), Screen("home", tab=False, kept=True, in_lessons=False)
    GAME = auto(), Screen("play", tab=False, kept=True, in_lessons=False)
    DIG = auto(), Screen("dig", tab=False, kept=True, in_lessons=False)
    WATCH = auto(), Screen("watch", kept=True)
    COMPARE = auto(), Screen("compare")
    RACE = auto(), Screen("race")
    SOLVE = auto(), Screen("solve", kept=True)
    LAB = auto(), Screen("lab", kept=True)
    QUIZ = auto(), Screen("quiz", kept=True)
    GUIDE = auto(), Screen("guide", kept=True)
    WALK = auto(), Screen("walk", tab=False)
    CODE = auto(), Screen("code", tab=False, kept=True, in_lessons=False)  # for a pupil's file

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    PLAY = auto()
    SLIDE_BACK = auto()
    SLIDE_FORWARD = auto()
    PREVIOUS_MILESTONE = auto()
    NEXT_MILESTONE = auto()
    FIRST_STEP = auto()
    LAST_STEP = auto()
    SLOWER = auto()
    FASTER = auto()
    NEW_SEED = auto()
    ENTER_SEED = auto()
    ERASE = auto()
    SMALLER = auto()
    LARGER = auto()
    NEXT_SHAPE = auto()
    NEXT_ALGORITHM = auto()
    LOOPS = auto()
    SOLUTION = auto()
    VIEW = auto()
    MAZE_ALONE = auto()
    SAVE_PICTURE = auto()
    NEXT_SCREEN = auto()
    PREVIOUS_SCREEN = auto()
    LESSON = auto()
    END_LESSON = auto()
    RESTART_LESSON = auto()
    BLANK = auto()
    LANGUAGE = auto()
    THEME = auto()
    HELP = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    STAFF_EXIT = auto()
    DIGIT_1 = auto()
    DIGIT_2 = auto()
    DIGIT_3 = auto()
    DIGIT_4 = auto()
    DIGIT_5 = auto()
    DIGIT_6 = auto()
    DIGIT_7 = auto()
    DIGIT_8 = auto()
    DIGIT_9 = auto()
    DIGIT_0 = auto()


SCREENS = {action.opens.name: action for action in Action if action.opens}
PLACES = SCREENS | {str(Action.LESSON): Action.LESSON}  # a lesson is no screen, but is gone to
TABS = tuple(action for action in Action if action.opens and action.opens.tab)

DIGITS = {Action(f"digit_{digit}"): digit for digit in "1234567890"}

# Which way through a list an action moves.
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
UPRIGHT = {Action.UP: -1, Action.DOWN: 1}
PAGING = {Action.PREVIOUS_MILESTONE: -1, Action.NEXT_MILESTONE: 1}


def turned(options: Sequence[T], current: T, by: int = 1) -> T:
    """The option `by` places on from the current one, round and round."""
    return options[(options.index(current) + by) % len(options)]
