"""Reading another laptop's copy of a game: its file, or its exported log."""

from pathlib import Path

from domain.files import log
from domain.files.faults import Fault, faults_of
from domain.files.game_file import new_id, read_game
from domain.files.header import ENDING, header_of
from domain.problems import Problem
from domain.progress import Progress
from domain.siege.game import Game
from domain.siege.rules.ruleset import Ruleset


def read_copy(path: Path, rules: Ruleset, progress: Progress) -> Game:
    """The game in a file or a log. An older log lacks its tables, and is read under ours."""
    header = header_of(path)
    if header.is_sqlite or path.suffix.lower() == ENDING:
        return read_game(path)
    game = Game(rules, new_id)
    with faults_of(path), path.open("rb") as stream:
        for number, line in log.numbered_lines(stream):
            if number % 100 == 0:
                progress(stream.tell() // 1000, header.size // 1000)
            try:
                entry, tables = log.parse_with_tables(line)
                if tables and not game.journal:
                    game = Game(tables, new_id)
                if not (entry.id and entry.verdict):  # nothing would tell us that we have it
                    raise Problem(Fault.NOT_EXPORTED)
                game.record([entry])
            except Problem as problem:
                raise Problem(Fault.BAD_LOG, path=path, line=number, problems=[problem]) from None
    return game
