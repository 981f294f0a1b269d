"""Getting back to a game: after a crash, from a file that will not open, or from a backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from domain.files import copies
from domain.files.backups import Backup, backups_of
from domain.files.faults import Fault
from domain.files.header import FIELD_GAME_ID, header_of
from domain.files.kinds import open_any
from domain.files.saving import is_writable
from domain.problems import Problem
from domain.progress import Progress
from gui.core.alerts import OPENING, Remedy
from gui.core.file_monitor import AlertJob
from gui.core.jobs import Job
from gui.core.style import px
from gui.core.workspace import Workspace
from gui.widgets.basics import column, label, named, styled
from gui.widgets.form import Form
from reports.words import backups as words
from reports.words.problems import explain
from resources.i18n import N_, Words, _

RESTORING = "restoring"  # the topic of the alert


class Restoring(AlertJob):
    """The job that writes a backup to a path, and opens it there."""

    def __init__(self, workspace: Workspace, path: Path, backup: Backup) -> None:
        super().__init__(workspace.alerts, RESTORING)
        self._workspace, self._path, self._backup = workspace, path, backup
        self._has_closed_game = False
        self.run(self._doing, self._read, self._write)

    def say(self, words: Words, tone: str = "") -> None:
        super().say(words, tone)
        if tone and self._has_closed_game and not self._workspace.file:  # failed or cancelled
            self._workspace.open_game(self._path)

    def _doing(self) -> str:
        return _("Restoring the backup from {time}…").format(time=words.made(self._backup))

    def _done(self) -> str:
        done = _("The backup from {time} is restored, as {path}.")
        return done.format(time=words.made(self._backup), path=self._path)

    def _read(self, progress: Progress) -> bytes:
        """Read it before the game is closed, which thins its backups out."""
        content = copies.content_of(self._backup)
        progress(0, 0)  # a chance to cancel
        return content

    def _write(self, content: bytes) -> None:
        if self._workspace.is_open(self._path):
            self._has_closed_game = True
            self._workspace.show_start()
        self.run(self._doing, partial(copies.restore, self._path, content), self._open)

    def _open(self, _nothing: None) -> None:
        self.say(str)
        self._workspace.open_game(self._path)
        if self._workspace.is_open(self._path):
            self._workspace.alerts.show(OPENING, self._done, "done")


class BackupList(Form):
    """The dialog that lists a game's backups, and says what the chosen one holds."""

    def __init__(self, parent: QWidget, workspace: Workspace, backups: list[Backup]) -> None:
        self.choice, self.contents = named(QListWidget(), _("Backups")), label(wrap=True)
        self.choice.ensurePolished()  # or its rows are laid out without their padding
        self.choice.addItems([words.title(backup) for backup in backups])
        self.choice.setMinimumHeight(px(180))
        self.contents.setMinimumHeight(px(52))  # two lines, so that the list keeps still
        comfort = _("The game as it is now becomes a backup too, so you can come back to it.")
        body = column((self.choice, 1), self.contents, label(comfort, "soft", wrap=True))
        super().__init__(parent, _("Restore a backup"), body, _("Restore"), self._restore)
        self.setMinimumWidth(px(620))
        assert workspace.file
        self._workspace, self._game, self._backups = workspace, workspace.file.path, backups
        self.job = Job(self)
        self.job.changed.connect(self._show_contents)
        self.choice.currentRowChanged.connect(self._read)
        self.choice.setCurrentRow(0)

    def _read(self, row: int) -> None:
        backup, game = self._backups[row].path, self._game

        def work(_progress: Progress) -> Words:
            then = copies.checked(backup)
            try:
                return partial(words.contents, then, copies.checked(game))
            except Problem:  # its stick may be out
                return partial(words.contents, then, None)

        self.job.start(work, lambda said: self.job.say(said, "strong"))

    def _show_contents(self) -> None:
        styled(self.contents, self.job.tone).setText(self.job.message)

    def _restore(self) -> None:
        workspace, path = self._workspace, self._game
        if workspace.monitor and workspace.monitor.fault:  # then that place will not do
            path = _new_file(workspace.preferences.documents, path)
        restore(workspace, path, self._backups[self.choice.currentRow()])


def ask_for_backup(parent: QWidget, workspace: Workspace) -> None:
    """Let the user take the open game back to one of its backups."""
    if workspace.file and (backups := backups_of(workspace.file.path)):
        form = BackupList(parent, workspace, backups)
        form.ask(form.choice)
    else:
        none = _("This game has no backup yet. One is made every two minutes while it changes.")
        Form(parent, _("Restore a backup"), none).ask()


def restore(workspace: Workspace, path: Path, backup: Backup) -> None:
    """Start to restore a backup, unless one is being restored already."""
    alert = workspace.alerts.by_topic.get(RESTORING)
    if not (alert and alert.job):
        Restoring(workspace, path, backup)  # its alert holds it


def resume(workspace: Workspace) -> None:
    """After a crash or a flat battery, go straight back to the game."""
    if not (path := workspace.preferences.left_open):
        return
    alerts = workspace.alerts
    try:
        workspace.open_or_raise(path)
    except Problem as problem:
        if problem.reason is not Fault.IN_USE:  # then it is open in another window
            workspace.preferences.set("left_open", "")
            explain_failure(workspace, path, problem)
    else:
        back = N_("Suitors was cut off. Here is your game, with all that was recorded.")
        alerts.show(OPENING, partial(_, back), "done")
        if workspace.session:  # the first entry shows that it was read, and the room is needed
            once = Qt.ConnectionType.SingleShotConnection
            workspace.session.changed.connect(partial(alerts.clear, OPENING), once)


def explain_failure(workspace: Workspace, path: Path, problem: Problem) -> None:
    """Say why a game will not open, and offer its backup if that may help."""
    if isinstance(problem, copies.OlderCopy):
        _offer_versions(workspace, path, problem.shortfall)
    elif backup := copies.backup_for(problem, path):
        _offer(workspace, path, backup, partial(explain, problem))
    else:
        workspace.alerts.show(OPENING, partial(explain, problem), "danger")


def _offer_versions(workspace: Workspace, path: Path, shortfall: copies.Shortfall) -> None:
    """An older copy stays closed until the user chooses it, its backup, or both merged."""

    def open_as_it_is(then: Callable[[], object]) -> None:
        try:
            workspace.set_game(open_any(path))
            then()
        except Problem as problem:
            explain_failure(workspace, path, problem)

    keep = partial(open_as_it_is, partial(copies.prefer, path))
    remedies = [Remedy(N_("Use this file anyway"), keep)]
    if shortfall.extra and header_of(shortfall.backup.path).application_id == FIELD_GAME_ID:
        merge = partial(open_as_it_is, partial(_merge, workspace, path, shortfall.backup))
        remedies.append(Remedy(N_("Merge the backup…"), merge))
    _offer(workspace, path, shortfall.backup, partial(words.shortfall, path, shortfall), *remedies)


def _merge(workspace: Workspace, path: Path, backup: Backup) -> None:
    from gui.field.merging import MergeForm

    window, session, monitor = QApplication.activeWindow(), workspace.field_game, workspace.monitor
    assert window
    assert session
    assert monitor
    monitor.hold_backups()
    form = MergeForm(window, session, backup.path)
    form.rejected.connect(workspace.show_start)
    form.rejected.connect(partial(workspace.open_game, path))  # which asks again


def _offer(workspace: Workspace, path: Path, backup: Backup, why: Words, *more: Remedy) -> None:
    """Offer to open the backup as a new file. The one at the path stays as it is."""

    def open_backup() -> None:
        folder = path.parent if is_writable(path.parent) else workspace.preferences.documents
        restore(workspace, _new_file(folder, path), backup)

    remedies = [*more, Remedy(N_("Open the backup"), open_backup, "Ctrl+U")]
    workspace.alerts.show(OPENING, lambda: f"{why()} {words.offer(backup)}", "danger", *remedies)


def _new_file(folder: Path, game: Path) -> Path:
    return copies.free_name(folder, _("{game} - restored").format(game=game.stem))
