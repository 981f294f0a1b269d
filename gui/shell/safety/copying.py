"""Where the open game goes: to a USB stick, to another file, or away for good."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStorageInfo
from PySide6.QtWidgets import QApplication, QWidget

from domain.files import copies
from domain.files.places import sync_service
from domain.problems import Problem
from gui.core.alerts import OPENING, wording
from gui.core.file_monitor import FileMonitor
from gui.core.jobs import Job, wait_for_jobs
from gui.core.workspace import Workspace
from gui.widgets.basics import column, label
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Choice
from gui.widgets.form import Form
from reports.words.problems import explain
from resources.i18n import N_, _, decimal

BLOCK_DEVICES = Path("/sys/class/block")
JOBS_SECONDS = 5  # for a backup that is being written to end


class StickForm(Form):
    """Shows which stick the game would be copied to, and copies it there when told to."""

    def __init__(self, window: QWidget, monitor: FileMonitor, documents: Path) -> None:
        self.choice, self.note = Choice(_("Copy to")), label(_("Looking for sticks…"), wrap=True)
        self.choice.addItem(_("Another place…"), None)
        body = column(self.choice, self.note)
        super().__init__(window, _("Copy to a stick"), body, _("Copy"), self._copy)
        self._window, self._monitor, self._documents = window, monitor, documents
        self._game = monitor.file.path.resolve()
        self.job = Job(self)
        self.job.start(lambda _progress: sticks(), self._offer)
        self.ask(self.choice)

    def _offer(self, found: dict[Path, str]) -> None:
        others = {root: name for root, name in found.items() if not self._game.is_relative_to(root)}
        for at, (root, name) in enumerate(others.items()):
            self.choice.insertItem(at, name, root)
        self.choice.setCurrentIndex(0)
        names = _("The copy will hold the children's names.")
        self.note.setText(names if others else _("No stick was found."))

    def _copy(self) -> None:
        # The time is in its name, so that it never replaces the other laptop's.
        name = f"{self._game.stem} {datetime.now():%Y-%m-%d %H.%M}"
        if stick := self.choice.value():
            self._monitor.copy_to(copies.free_name(stick, name))
        else:
            start, title = copies.free_name(self._documents, name), self.windowTitle()
            ask = partial(_ask, self._window, title, start, self._monitor.copy_to)
            self.accepted.connect(ask)


def copy_to_stick(window: QWidget, workspace: Workspace) -> None:
    if workspace.monitor:
        StickForm(window, workspace.monitor, workspace.preferences.documents)


def ask_to_delete(window: QWidget, workspace: Workspace) -> None:
    """Ask, and then delete the open file with its backups and drafts."""
    assert workspace.file
    path, preferences = workspace.file.path, workspace.preferences

    def delete() -> None:
        workspace.show_start()
        wait_for_jobs(JOBS_SECONDS)
        try:
            copies.delete(path, preferences.recent)
        except Problem as problem:
            workspace.alerts.show(OPENING, partial(explain, problem), "danger")
            return
        preferences.forget(path)
        workspace.show_start()
        done = N_("{name} is deleted, with its backups and drafts.")
        workspace.alerts.show(OPENING, wording(done, name=path.name), "done")

    words = _(
        "This deletes {path} with all its backups and drafts on this computer. "
        "It cannot be undone. Copies on sticks, saved documents and a camp's games stay."
    ).format(path=path)
    Form(window, _("Delete for good?"), words, _("Delete"), delete, key="Ctrl+Enter").ask()


def carry_on_elsewhere(window: QWidget, workspace: Workspace) -> None:
    """Ask for a new file, and record there from now on."""
    if monitor := workspace.monitor:
        name = _("{game} - continued").format(game=monitor.file.path.stem)
        start = copies.free_name(workspace.preferences.documents, name)
        _ask(window, _("Carry on in another place"), start, monitor.move_to)


def mention_sync_service(workspace: Workspace) -> None:
    """Say, once for each folder, that the open game lies where a service uploads it."""
    workspace.alerts.clear("synced")
    folder = workspace.file and workspace.file.path.resolve().parent
    if not (folder and (service := sync_service(folder))):
        return
    if workspace.preferences.synced_folder == folder:
        return
    workspace.preferences.set("synced_folder", str(folder))
    words = N_("This game is in a folder that {service} may upload, with the children's names.")
    workspace.alerts.show("synced", wording(words, service=service), "warning")


def sticks() -> dict[Path, str]:
    """The USB sticks and memory cards that can be written to, each with its name and size.

    Qt would list the drives by asking each, and a dead network drive takes half a minute.
    """
    import psutil

    found = {}
    for device, root, _system, options in psutil.disk_partitions():
        flags = options.split(",")
        if "rw" in flags and ("removable" in flags or is_removable(root, device)):
            volume = QStorageInfo(root)
            size = decimal(round(volume.bytesTotal() / 1e9, 1))
            found[Path(root)] = f"{volume.name()} {root} ({size} GB)".strip()
    return found


def is_removable(root: str, device: str) -> bool:
    """Whether Linux or macOS calls a volume removable. A second disk or an image is not."""
    is_mounted_for_user = root.startswith(("/media/", "/run/media/", "/Volumes/"))
    if not (is_mounted_for_user and device.startswith("/dev/")):
        return False
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "darwin":
            import plistlib

            question = ["/usr/sbin/diskutil", "info", "-plist", device]
            about = plistlib.loads(subprocess.check_output(question, timeout=5))
            return bool(about.get("RemovableMedia")) and about.get("BusProtocol") != "Disk Image"
        block = (BLOCK_DEVICES / Path(device).name).resolve()
        disk = block.parent if (block / "partition").exists() else block
        return (disk / "removable").read_text(encoding="ascii").strip() == "1"
    return False


def _ask(window: QWidget, title: str, start: Path, then: Callable[[Path], object]) -> None:
    parent = QApplication.activeModalWidget() or window  # a form may be waiting
    ask_for_file(parent, title, start, _("Games (*.suitors)"), then, saving=True)
