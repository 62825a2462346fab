import numpy as np
import pytest

from mazegame import ALGORITHMS, generate
from mazegame.algorithms import BY_ID
from mazegame.games.quiz import ROUNDS, asking
from mazegame.maze.job import finish
from mazegame.maze.shapes import SQUARE
from mazegame.maze.shaping import shape_of
from mazegame.scenes.lab.survey import read_survey
from mazegame.study.census import Tally, Verdict, every_maze
from mazegame.study.survey import Survey
from tests.algorithms.test_algorithms import assert_perfect

LINE_UP = list(BY_ID.values())


def test_the_survey_equals_the_public_interface_even_past_the_last_seed():
    survey = Survey(LINE_UP, shape_of(SQUARE, (6, 4)), 999_999_990)
    while survey.work(up_to=30):
        pass
    for algorithm in ALGORITHMS:
        mazes = [generate(algorithm, (999_999_990 + n) % 10**9, 6, 4) for n in range(30)]
        assert survey.values[algorithm]["steps"] == [maze.steps for maze in mazes]
        for figure in ("dead_ends", "junctions", "straightness", "solution_length"):
            values = [getattr(maze.stats, figure) for maze in mazes]
            assert survey.mean(algorithm, figure) == pytest.approx(np.mean(values))
            assert survey.own[algorithm][figure] == values[0]


@pytest.mark.parametrize("size", [(2, 2), (3, 2), (20, 12)])
def test_every_value_lies_on_its_axis(size):
    survey = Survey(LINE_UP, shape_of(SQUARE, size), 1)
    while survey.work(up_to=20):
        pass
    for figure in survey.own["prim"]:
        axis = read_survey(survey, figure).axis
        shares = axis.share([value for of in survey.values.values() for value in of[figure]])
        assert 0 <= shares.min() <= shares.max() < 1


def test_there_are_192_different_perfect_mazes():
    assert len({walls.tobytes() for walls in every_maze()}) == len(every_maze()) == 192
    for walls in every_maze():
        assert_perfect(walls)


def test_the_tally_equals_the_public_interface():
    tally = Tally(BY_ID["prim"], 40)
    while tally.work(up_to=300):
        pass
    made = [generate("prim", seed, 3, 3).walls.tobytes() for seed in range(40, 340)]
    assert tally.counts == [made.count(walls.tobytes()) for walls in every_maze()]
    assert tally.verdict is Verdict.EARLY


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_only_the_two_uniform_algorithms_are_ever_called_even(algorithm):
    tally, verdicts = Tally(BY_ID[algorithm], 123_456), set()
    while tally.work():
        if tally.made % 200 == 0:
            verdicts.add(tally.verdict)
    if algorithm in ("wilson", "aldous-broder"):
        assert verdicts == {Verdict.EARLY, Verdict.EVEN}
    else:
        assert Verdict.EVEN not in verdicts and tally.verdict in (Verdict.MISSING, Verdict.UNEVEN)


def fits_by_eye(algorithm, maze):
    """Each choice's clue, read afresh from its words."""
    top, left = not maze.walls[1, 1:-1].any(), not maze.walls[1:-1, 1].any()
    long_wall = any((~maze.walls[:, column]).sum() == 1 for column in range(2, 40, 2))
    return {
        "backtracker": maze.stats.dead_ends < 40,
        "binary-tree": top and left,
        "sidewinder": top and not left,
        "recursive-division": long_wall,
    }.get(algorithm, maze.stats.dead_ends >= 40 and not (top or left or long_wall))


@pytest.mark.parametrize("number", range(len(ROUNDS)))
def test_exactly_one_clue_fits_each_question(number):
    places = set()
    for seed in range(40):
        maze, choices = finish(asking(seed, number))
        assert len(set(choices)) == 3 and not {"wilson", "aldous-broder"} <= set(choices)
        assert [choice for choice in choices if fits_by_eye(choice, maze)] == [maze.algorithm]
        places.add(choices.index(maze.algorithm))
    assert places == {0, 1, 2}
