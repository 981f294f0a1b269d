"""Asking the model in the background, and the line that says what it answered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from domain.lab.fitting import Fit, Scope
from domain.lab.subject import Question, Subject
from gui.core.field_session import FieldSession
from gui.core.jobs import Job, timer
from gui.core.style import px
from gui.widgets.basics import Part, button, label, row, set_tip, show_message
from gui.widgets.form import complaining
from gui.widgets.job_bar import JobBar
from reports.words import fairness as words
from resources.i18n import _

PAUSE_MILLISECONDS = 1200  # after the last change, so that typing starts no work
HEIGHT = 66  # room for three lines, so that nothing moves under the pointer when the answer comes


@dataclass
class ForecastState:
    """The answers so far, and the fit that is under way."""

    answers: list[tuple[Question, Fit]] = field(default_factory=list)
    job: Job = field(default_factory=Job)
    asked: Question | None = None  # of that job

    def answer_to(self, question: Question | None) -> Fit | None:
        """The known answer, if any. A fit also tells how the game goes with what it chose."""
        for asked, fit in self.answers:
            if question in (asked, Question(fit.experiment, "nothing")):
                return fit
        return None


class ForecastLine(QWidget):
    """Says how a game will go, and works that out whenever it is in view and does not know.

    Call `refresh` after each change. `asking` may raise `Incomplete`, whose words are then shown.
    """

    changed = Signal()  # `fit` may be another

    def __init__(
        self,
        state: ForecastState,
        asking: Callable[[], tuple[Subject, Scope]],
        *beside: Part,
        brief: bool = False,
    ) -> None:
        """A `brief` line leaves the verdict to the view above it."""
        super().__init__()
        self.state, self._asking = state, asking
        self.subject: Subject | None = None
        self.question: Question | None = None
        self._brief, self._trouble = brief, ""
        self._judging = Job(self)  # nobody would miss it, so it goes with the widget
        self._pause = timer(self, PAUSE_MILLISECONDS, self.ask, once=True)
        self.sentence, self.bar = label(wrap=True), JobBar(state.job)
        self._judging_bar = JobBar(self._judging)
        set_tip(self.sentence, words.caveat())
        self.setLayout(row((self.sentence, 1), (self.bar, 1), (self._judging_bar, 1), *beside))
        self.setMinimumHeight(px(HEIGHT // 2 if brief else HEIGHT))
        for job in (state.job, self._judging):
            job.changed.connect(self._show)
            job.finished.connect(self.refresh)

    @property
    def fit(self) -> Fit | None:
        return self.state.answer_to(self.question)

    def refresh(self) -> None:
        state, was, self.question, self._trouble = self.state, self.question, None, ""
        with complaining(partial(setattr, self, "_trouble")):
            self.subject, scope = self._asking()
            self.question = self.subject.question(scope)
        jobs = [(self._judging, was)]
        if was == state.asked or self._job is state.job:  # a fit for another page goes on
            jobs.append((state.job, state.asked))
        for job, asked in jobs:
            if asked != self.question:
                job.stop()
                job.say(str)
        if self.isVisible() and not self._job.tone:  # what was cancelled or failed waits
            self._pause.start()
        self._show()
        self.changed.emit()

    def ask(self) -> None:
        """Set to work at once, unless the answer is known or under way."""
        if (question := self.question) and not (self.fit or self._job.running):
            answers = self.state.answers
            if self._job is self.state.job:
                self.state.asked = question
            self._job.start(question.answer, lambda fit: answers.append((question, fit)))
        self._show()  # a new game is handed its answers after its first page is built

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause.stop()
        self._judging.stop()
        self._judging.say(str)

    @property
    def _job(self) -> Job:
        fitting = self.question and self.question.scope != "nothing"
        return self.state.job if fitting else self._judging

    def _show(self) -> None:
        job, tone = self._job, "soft"
        if not (self.question and self.subject):
            said = self._trouble
        elif self.fit and self._brief:
            said, tone = words.caveat(), "small"
        elif fit := self.fit:
            said, tone = words.summary(self.subject, fit), words.tone(fit.found)
        elif job.tone == "danger":
            said, tone = job.message, job.tone
        elif self.question.experiment.camp.is_too_uneven:  # which needs no games to tell
            said, tone = words.too_uneven(), "warning"
        elif job is self._judging:
            said = (
                _("No estimate was made.") if job.tone else _("Estimating how this game will go…")
            )
        elif job.tone:
            said, tone = _("The fit was cancelled, and the game is not fitted yet."), "warning"
        else:
            said = _("Fitting the game to your teams and ground…")
        show_message(self.sentence, said, tone)
        self.bar.setVisible(self.state.job.running)
        self._judging_bar.setVisible(self._judging.running)


class GameForecast(ForecastLine):
    """The line on an open game as it stands, with the way to the lab's page."""

    def __init__(self, session: FieldSession) -> None:
        open_lab = partial(session.page_wanted.emit, "lab")
        lab = button(_("Is it fair?"), open_lab, "small", picture="scale-balance")
        state = session.states[ForecastState]
        super().__init__(state, lambda: (Subject.of(session.state), "nothing"), lab)
        self._session, self.lab = session, lab

    def follow(self) -> None:
        """Refresh the line, or hide it once play has begun."""
        self.setVisible(not self._session.game.journal.has_play())
        if not self.isHidden():
            self.refresh()
