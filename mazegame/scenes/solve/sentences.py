"""What Solve says. Every sentence follows from what happened on the maze that is shown."""

from mazegame.board.solver_view import Stage
from mazegame.content.words import Words
from mazegame.maze.timeline import Moment
from mazegame.study.solving import Solving


def about_a_step(words: Words, solving: Solving, moment: Moment, stage: Stage, fast: bool) -> str:
    name, loops = solving.solver.id, solving.maze.loops
    if solving.ended_by(moment.step):
        if solving.moves is None:
            return words(f"{name}.failed")
        if solving.moves > (fewest := fewest_moves(solving)):
            return words("solve.longer", name=words.name(name), moves=solving.moves, fewest=fewest)
        return words(f"{name}.found", moves=solving.moves)
    if fast:
        return words(f"{name}.overall")
    if moment.step:
        return words(f"{name}.step.{moment.kind}")
    return words("solve.opened", count=loops) if stage.opening < 1 else words(f"{name}.blank")


def about_them_all(words: Words, stages: dict[Solving, Stage]) -> str:
    runners = list(stages)
    loops = runners[0].maze.loops
    if not all(runner.ended_by(stage.step) for runner, stage in stages.items()):
        if loops and not any(stage.step for stage in stages.values()):
            return words("solve.opened", count=loops)
        return words("solve.running")
    if lost := [runner for runner in runners if runner.solver.walks and not runner.route]:
        return words(f"{lost[0].solver.id}.failed")
    longest, fewest = max(runners, key=lambda runner: runner.moves or 0), fewest_moves(runners[0])
    if longest.moves != fewest:
        name = words.name(longest.solver.id)
        return words("solve.longer", name=name, moves=longest.moves, fewest=fewest)
    if loops:
        return words("solve.lucky")
    searchers = [runner for runner in runners if runner.solver.searches]
    least, most = (pick(searchers, key=lambda r: r.rooms_looked_at) for pick in (min, max))
    if least.rooms_looked_at == most.rooms_looked_at:
        return words("solve.all_alike")
    return words(
        "solve.one_route",
        thrifty=words.name(least.solver.id),
        least=least.rooms_looked_at,
        thorough=words.name(most.solver.id),
        most=most.rooms_looked_at,
    )


def fewest_moves(solving: Solving) -> int:
    return len(solving.maze.flood.route) - 1
