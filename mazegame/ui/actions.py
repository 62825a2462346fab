"""What a key can mean. The values are the names used in the settings file."""

from enum import StrEnum, auto

from mazegame import algorithms


class Action(StrEnum):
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
    SOLUTION = auto()
    VIEW = auto()
    WALK = auto()
    SAVE_PICTURE = auto()
    NEXT_SCREEN = auto()
    PREVIOUS_SCREEN = auto()
    WATCH = auto()
    COMPARE = auto()
    RACE = auto()
    LAB = auto()
    QUIZ = auto()
    GUIDE = auto()
    LESSON = auto()
    END_LESSON = auto()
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


SCREENS = (Action.WATCH, Action.COMPARE, Action.RACE, Action.LAB, Action.QUIZ, Action.GUIDE)
NOT_IN_KIOSK = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})

DIGITS = {Action(f"digit_{digit}"): digit for digit in "1234567890"}
PICKS = dict(zip(DIGITS, algorithms.IDS, strict=False))  # the algorithm that each digit picks

# Which way through a list an action moves.
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
UPRIGHT = {Action.UP: -1, Action.DOWN: 1}
PAGING = {Action.PREVIOUS_MILESTONE: -1, Action.NEXT_MILESTONE: 1}
