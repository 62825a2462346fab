"""Simulated visitors, who see only the room that they are in and a little way down each turn."""

from typing import NamedTuple

from mazegame.games.levels import Heat


class Player(NamedTuple):
    seconds_per_press: float
    wrong_turns: float  # the chance of one at each junction
    strays: int  # moves that it goes on for before seeing its mistake


SLOW_CHILD = Player(1.1, 0.5, 4)
CHILD = Player(0.6, 0.3, 3)
GOOD_RUN = Player(0.42, 0.1, 2)


def wins(player, level, maze, chance):
    heat = Heat(level, maze)
    walker, route = heat.walker, maze.flood.route

    def go(room):
        for arrow in walker.ways(walker.room).signs()[room]:
            walker.wish(arrow)
            seconds = player.seconds_per_press * chance.uniform(0.6, 1.4)
            for _ in range(3):
                walker.update(seconds / 3, [])
                heat.run_robot(seconds / 3)
        assert walker.room == room

    for onward in route[1:]:
        astray = [walker.room]
        while len(astray) <= player.strays and (astray[1:] or chance.random() < player.wrong_turns):
            ways = [way for way in walker.ways(walker.room).signs() if way not in (*route, *astray)]
            if not ways:
                break
            astray.append(chance.choice(ways))
            go(astray[-1])
        for room in astray[-2::-1]:
            go(room)
        go(onward)
    return heat.won
