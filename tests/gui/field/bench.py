"""A field game's session with no window on it."""

from domain.files.game_file import GameFile, read_game
from domain.siege.entries import entry_from
from gui.core.field_session import FieldSession
from gui.core.messages import Messages
from reports.status import status
from tests.gui.desk import Clocks, example_entries
from tests.support import RULES


class Bench:
    """Like `Desk` on the rulebook's example, for what lies beneath the widgets."""

    def __init__(self, folder, preferences):
        self.path, self.preferences, self.clocks = folder / "game.suitors", preferences, Clocks()
        self.message = ""
        self.open(GameFile.create(self.path, RULES, example_entries()))

    def open(self, file):
        messages = Messages()
        messages.said.connect(lambda words, _tone: setattr(self, "message", words))
        self.session = FieldSession(file, self.preferences, messages, self.clocks.timekeeper())

    def close(self):
        self.session.close()
        self.session.file.close()

    def reopen(self):
        self.close()
        self.open(GameFile(self.path))

    def do(self, kind, **keys):
        return self.session.record([entry_from({"do": kind, **keys})])[0]

    def wait(self, seconds):
        self.clocks.run(seconds)
        self.session.tick()

    @property
    def status(self):
        """As the file on disk has it."""
        return status(read_game(self.path).state)
