"""Quiz: which algorithm made this?"""

from mazegame.algorithms import BY_ID
from mazegame.board.board import draw_board
from mazegame.board.cast import CHICK, draw_character
from mazegame.board.picture import making_picture
from mazegame.board.views import Look, finished_picture, telltale_picture
from mazegame.games.quiz import ROUNDS, Question, asking
from mazegame.games.telltales import TELLTALES
from mazegame.maze.job import Job, Task
from mazegame.scenes.scene import SEED_ACTIONS, Scene
from mazegame.scenes.visit import Visit
from mazegame.study.interface import generate
from mazegame.study.recording import Making
from mazegame.ui import hints
from mazegame.ui.actions import SIDEWAYS, UPRIGHT, Action
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import BODY, CENTRE, LABEL, TITLE, TOP_LEFT, Canvas
from mazegame.ui.chrome import Heading, Hint, draw_button, draw_digit
from mazegame.ui.theme import HIGHLIGHT, NIGHT

MARK_SECONDS, REPLAY_SECONDS = 2.0, 3.0
TWINS = ("wilson", "aldous-broder")
PAIR_SIZE = (12, 8)
GOOD_SCORE = 3
HINTS = (hints.CHOOSE_ROW, hints.SCREENS, hints.CONFIRM)


class Quiz(Scene):
    tab = Action.QUIZ
    shows_choice = False
    offers = SEED_ACTIONS

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._begin()

    def _begin(self) -> None:
        self.seed = self.visit.choice.seed
        self.questions: list[Question] = []
        self.answers: list[str] = []
        self.round = self.cursor = 0
        self._replay: Making | None = None
        self._since_answer = 0.0
        self._algorithms = [each.id for each in self.visit.built_in]
        self._has_twins = set(TWINS) <= set(self._algorithms)
        pair = TWINS if self._has_twins else self._algorithms[:2]
        self._pair = [generate(each, self.seed, *PAIR_SIZE) for each in pair]
        self._task = Task(self._preparing())

    def _preparing(self) -> Job[None]:
        for number in range(len(ROUNDS)):
            self.questions.append((yield from asking(self.seed, number, self._algorithms)))

    def follow(self) -> None:
        if self.visit.choice.seed != self.seed:
            self._begin()

    def work(self) -> bool:
        return self._task.work()

    @property
    def over(self) -> bool:
        return self.round == len(ROUNDS)

    @property
    def answered(self) -> bool:
        return len(self.answers) > self.round

    @property
    def question(self) -> Question:
        while len(self.questions) <= self.round:  # only if a key beats the preparing to it
            self._task.work()
        return self.questions[self.round]

    @property
    def results(self) -> list[bool]:
        return [a == q.maze.algorithm for a, q in zip(self.answers, self.questions, strict=False)]

    def options(self) -> tuple[str, ...]:
        if self.over:
            return ("again", "menu")
        return ("next", "menu") if self.answered else (*self.question.choices, "menu")

    def act(self, action: Action) -> Action | None:
        options = self.options()
        if by := (UPRIGHT | SIDEWAYS).get(action):
            self.cursor = (self.cursor + by) % len(options)
        elif picked := self.visit.picks.get(action):
            if picked in options:
                self.cursor = options.index(picked)
        elif action in (Action.CONFIRM, Action.PLAY):
            return self._take(options[self.cursor])
        else:
            return action
        return None

    def _take(self, option: str) -> Action | None:
        self.cursor = 0
        if option == "menu":
            return Action.MENU
        if option == "again":
            self._begin()
            return Action.NEW_SEED
        if option == "next":
            self.round, self._replay = self.round + 1, None
        else:
            maze = self.question.maze
            self.answers.append(option)
            self._replay, self._since_answer = (
                Making(BY_ID[maze.algorithm], maze.layout, maze.seed),
                0,
            )
        return None

    def update(self, dt: float) -> bool:
        playing = self.playing
        self._since_answer += dt
        return playing

    @property
    def playing(self) -> bool:
        return self._replay is not None and self._since_answer < MARK_SECONDS + REPLAY_SECONDS

    def page_shown(self) -> object:
        return self.round

    def heading(self) -> Heading:
        return Heading(self.visit.words("quiz.result" if self.over else "quiz.title"))

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        if canvas.upright:
            side, main = area.cut_bottom(700, gap=20)
        else:
            side, main = area.cut_right(582 if canvas.wide else 520, gap=30)
        caption, room = main.cut_bottom(270 if self.over else 140, gap=16)
        stars, side = side.cut_top(56, gap=16)
        buttons, cards = side.cut_bottom(68, gap=16)
        self._draw_stars(canvas, stars)

        plain = [option for option in self.options() if option not in BY_ID]
        for option, box in zip(plain, buttons.columns(len(plain), gap=14), strict=True):
            chosen = self.options()[self.cursor] == option
            draw_button(canvas, box, canvas.words(f"quiz.{option}"), chosen)
        if self.over:
            self._draw_score(canvas, cards)
            self._draw_pair(canvas, room)
            said = canvas.words("quiz.twins" if self._has_twins else "quiz.habits")
        else:
            for number, box in enumerate(cards.rows(3, gap=14)[: len(self.question.choices)]):
                self._draw_choice(canvas, box, number)
            self._draw_maze(canvas, room)
            said = self._verdict()
        canvas.text(caption, said, 36 if canvas.wide else BODY, align=TOP_LEFT)

    def _verdict(self) -> str:
        words, maze = self.visit.words, self.question.maze
        if not self.answered:
            return words("quiz.ask", round=self.round + 1, rounds=len(ROUNDS))
        opening = words(
            "quiz.right" if self.results[-1] else "quiz.wrong", name=words.name(maze.algorithm)
        )
        mark = words(f"quiz.mark.{TELLTALES[maze.algorithm].name}", dead_ends=maze.stats.dead_ends)
        return f"{opening}\n{mark}"

    def _draw_maze(self, canvas: Canvas, room: Box) -> None:
        share = (self._since_answer - MARK_SECONDS) / REPLAY_SECONDS
        shape = self.question.maze.layout
        if not self._replay:
            draw_board(canvas, room, shape, finished_picture, self.question.maze, Look())
        elif 0 <= share < 1:
            draw_board(
                canvas, room, shape, making_picture, self._replay, int(self._replay.length * share)
            )
        else:
            draw_board(canvas, room, shape, telltale_picture, self.question.maze)

    def _draw_stars(self, canvas: Canvas, box: Box) -> None:
        theme, results = canvas.theme, self.results
        for number, cell in enumerate(box.middle(400, box.h).columns(len(ROUNDS))):
            if number >= len(results):
                colour = theme.text if number == self.round else theme.raised
                canvas.sprite(square_at(cell.centre, 34), "ring", colour)
            elif results[number]:
                canvas.sprite(cell, "star", theme.working)
            else:
                canvas.sprite(square_at(cell.centre, 34), "cross", theme.dim)

    def _draw_choice(self, canvas: Canvas, box: Box, number: int) -> None:
        theme, algorithm = canvas.theme, self.question.choices[number]
        right = algorithm == self.question.maze.algorithm
        lit = not self.answered and number == self.cursor
        judged = self.answered and (right or algorithm == self.answers[-1])
        if judged:
            canvas.framed(box, theme.start if right else theme.goal)
        else:
            canvas.panel(box, HIGHLIGHT if lit else None)
        top, clue = box.inset(20, 0).middle(box.w - 40, 144).cut_top(52, gap=10)
        badge, name = top.cut_left(46, gap=12)
        if judged:
            canvas.sprite(badge, *(("check", theme.start) if right else ("cross", theme.goal)))
        else:
            draw_digit(canvas, badge, self.visit.number_of(algorithm))
        canvas.text(name, canvas.words.name(algorithm), 36, NIGHT if lit else None, bold=True)
        said = canvas.words(f"quiz.clue.{TELLTALES[algorithm].name}")
        canvas.text(clue, said, BODY, NIGHT if lit else theme.dim, TOP_LEFT)

    def _draw_score(self, canvas: Canvas, box: Box) -> None:
        score = sum(self.results)
        canvas.panel(box)
        face, rest = box.middle(box.w - 48, min(box.h - 32, 520)).cut_top(190, gap=10)
        draw_character(canvas, face, CHICK, "cheer" if score >= GOOD_SCORE else "awake")
        figure, praise = rest.cut_top(170, gap=10)
        shown = canvas.words("quiz.score", score=score, rounds=len(ROUNDS))
        canvas.text(figure, shown, 2.4 * TITLE, align=CENTRE, bold=True)
        grade = (
            "perfect" if score == len(ROUNDS) else "good" if score >= GOOD_SCORE else "try_again"
        )
        canvas.text(praise, canvas.words(f"quiz.{grade}"), 38, align=CENTRE)

    def _draw_pair(self, canvas: Canvas, room: Box) -> None:
        for maze, half in zip(self._pair, room.columns(len(self._pair), gap=24), strict=True):
            board = draw_board(
                canvas, half.cut_top(50)[1], maze.layout, finished_picture, maze, Look()
            ).box
            name = Box(half.x, board.y - 50, half.w, 44)
            canvas.text(name, canvas.words.name(maze.algorithm), LABEL + 4, align=CENTRE, bold=True)


SCENE = Quiz
