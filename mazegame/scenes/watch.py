"""Watch: one algorithm at work, with every step explained."""

from mazegame.board import panels
from mazegame.board.board import Placement, draw_board
from mazegame.board.cast import MAKERS, draw_character
from mazegame.board.desk import Desk, draw_counts, lay_out
from mazegame.board.legend import draw_legend, marks_on
from mazegame.board.maze_view import draw_ends, draw_playback
from mazegame.board.slider import draw_slider
from mazegame.board.slow_start import SlowStart
from mazegame.board.views import has_telltale, telltale_picture
from mazegame.content.cue import Cue, View
from mazegame.maze.timeline import BLANK, Moment
from mazegame.scenes.scene import Narrator
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import Heading, Hint, draw_pill, hint

FIGURES = ("dead_ends", "junctions", "solution_length")

_ALONE = hint("maze_alone", Action.MAZE_ALONE)
_REST = (hints.SCREENS, hint("keys", Action.HELP), hints.MENU)
MAKING_HINTS = (
    hints.PLAY,
    hints.ALGORITHM,
    hints.STEP,
    hints.NEW_MAZE,
    hints.SHAPE,
    hints.SPEED,
    _ALONE,
    *_REST,
)
FINISHED_HINTS = (
    hints.AGAIN,
    hints.ALGORITHM,
    hints.SOLUTION,
    hints.VIEW,
    hints.NEW_MAZE,
    hints.SHAPE,
    hints.SIZE,
    _ALONE,
    *_REST,
)


class Watch(Narrator):
    playback: SlowStart
    can_be_alone = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.recording = visit.recording()
        self.playback = SlowStart(self.recording, visit.reduced_motion)

    def stage(self, cue: Cue) -> None:
        super().stage(cue)
        if self.visit.in_lesson:  # the teacher is the narrator
            self.playback.easing = False

    def follow(self) -> None:
        if (recording := self.visit.recording()) is not self.recording:
            self.recording, self.cue = recording, Cue()  # a stop's cue is about its own maze
            self.playback.load(recording)

    def work(self) -> bool:
        return self.recording.work()

    def heading(self) -> Heading:
        return self.visit.heading_for(self.recording.algorithm.id)

    def hints(self) -> tuple[Hint, ...]:
        usual = FINISHED_HINTS if self.playback.finished else MAKING_HINTS
        if self.visit.in_lesson:  # each stop picks its own algorithm
            return tuple(each for each in usual if each is not hints.ALGORITHM)
        return usual

    def sentence(self, moment: Moment) -> str:
        algorithm, words = self.recording.algorithm, self.visit.words
        if self.playback.waiting:
            return words("common.making", share=self.recording.share_ready)
        if self.too_fast_to_read:
            return words(f"{algorithm.id}.overall")
        if moment.kind == BLANK:
            return words(f"watch.blank.{algorithm.family}")
        return words(f"{algorithm.id}.step.{moment.kind}")

    def draw(self, canvas: Canvas, area: Box) -> None:
        recording, playback, choice = self.recording, self.playback, self.visit.choice
        if self.bare:
            slider, room = area.cut_bottom(62, gap=24)
            draw_playback(canvas, room, recording, playback)
            draw_slider(canvas, slider, playback, recording.curve)
            return
        named = canvas.words.seed_and_size(choice.seed, choice.size)
        desk = lay_out(canvas, area, recording.shape, named)
        room = desk.board
        moment = recording.timeline.at(playback.step)
        board = self._draw_maze(canvas, room)
        if moment.kind == BLANK and not playback.playing and not self.visit.in_lesson:
            draw_pill(canvas, room.middle(room.w - 40, board.box.h), self._invitation())
        canvas.text(desk.sentence, self.sentence(moment))
        draw_slider(canvas, desk.slider, playback, recording.curve)
        self._draw_side(canvas, desk, moment)

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        self._draw_maze(canvas, area)

    def _draw_maze(self, canvas: Canvas, box: Box) -> Placement:
        recording = self.recording
        if not self._shows_telltale:
            return draw_playback(canvas, box, recording, self.playback)
        board = draw_board(canvas, box, recording.shape, telltale_picture, recording.maze)
        draw_ends(canvas, board)
        return board

    @property
    def _shows_telltale(self) -> bool:
        playback = self.playback
        unadorned = playback.finished and playback.view is View.PLAIN and not playback.solution
        maze = self.recording.maze if self.cue.telltale and self.visit.in_lesson else None
        return maze is not None and unadorned and has_telltale(maze)

    def _invitation(self) -> str:
        if key := self.visit.key_for(Action.PLAY):
            return self.visit.words("watch.invite", key=key)
        return self.visit.words("watch.invite_by_menu", key=self.visit.key_for(Action.CONFIRM))

    def _onward(self) -> str:
        """What to do with a finished maze."""
        if not self.visit.has(Action.WALK):
            return ""
        key = self.visit.key_for(Action.WALK)
        return self.visit.words("watch.walk_it" if key else "watch.walk_it_by_menu", key=key)

    def _draw_side(self, canvas: Canvas, desk: Desk, moment: Moment) -> None:
        algorithm, words, view = self.recording.algorithm, canvas.words, self.playback.view
        maze = self.recording.maze_at(moment.step)
        if not maze:
            desk = desk.without_figures()
        viewed = maze and view is not View.PLAIN
        if viewed:
            canvas.section(panels.draw_view_panel, desk.rule, view)
        elif not (maze and desk.is_compact):
            lit = None if self.too_fast_to_read else algorithm.rule_lines.get(moment.kind)
            family = words(f"family.{algorithm.family}")
            canvas.section(panels.draw_rule, desk.rule, algorithm, lit, family)
        if maze:
            canvas.section(_draw_finished, desk.counts, MAKERS[algorithm.family], self._onward())
        else:
            draw_counts(canvas, desk.counts, algorithm, moment)
        marked = maze and view is View.FEATURES and maze.layout.tiling.squares
        shown = (*FIGURES[:2], "straightness") if marked else FIGURES
        if maze and not (desk.is_compact and viewed):
            canvas.section(panels.draw_figures, desk.figures, maze, shown)
        canvas.section(draw_legend, desk.legend, marks_on(self.recording, self.playback))


def _draw_finished(canvas: Canvas, box: Box, maker: str, onward: str) -> None:
    canvas.framed(box, canvas.theme.start)
    inside = box.inset(16, 12)
    face, text = inside.cut_left(inside.h) if box.w > 2 * box.h else inside.cut_top(inside.h - 130)
    draw_character(canvas, face, maker, "cheer")
    title, invitation = text.cut_top(48 if onward else text.h)
    canvas.text(title, canvas.words("watch.finished"), 38, align=CENTRE, bold=True)
    if onward:
        canvas.label(invitation, onward, CENTRE)


SCENE = Watch
