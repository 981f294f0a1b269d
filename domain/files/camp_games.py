"""A camp and its games' files: reading a result, finding a stage's game, finding a game's camp."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from domain.camp.camp import Camp
from domain.camp.kinds import KindName
from domain.camp.stages import CampReason, GameResult, Settings, Source, Stage
from domain.files.backups import is_from
from domain.files.camp_file import CampFile, known_camps, title_for
from domain.files.copies import OlderCopy, check_version, shortfall_of
from domain.files.faults import faults_of
from domain.files.game_file import GameFile
from domain.files.header import CAMP_ID, ENDING, TABLE_GAME_ID, header_of
from domain.files.old_camps import EarlierScores, earlier_field_scores, earlier_table_scores
from domain.files.open_file import as_json
from domain.problems import Problem
from domain.siege.results.count import count_of, is_scored
from domain.siege.scoring import standings
from domain.siege.state import State
from domain.teams.facts import names_in
from domain.teams.roster import Roster

DIGEST = 6  # bytes for each entry of a game


class Followed(NamedTuple):
    """What came of reading a camp's games again."""

    updated: list[Stage]
    problems: list[Problem]  # why other stages keep their results
    unmatched: list[GameResult]  # those of them with a team to ask about


def read_result(path: Path, folder: Path) -> GameResult:
    """A field game's or table game's result for the camp in this folder, even while it is open."""
    read = _table_game if header_of(path).application_id == TABLE_GAME_ID else _field_game
    whole, relative = path.resolve(), ""
    with suppress(ValueError):  # on Windows, there is no way from one drive to another
        relative = _stored(Path(os.path.relpath(whole, folder.resolve())))
    return read(path, partial(Source, path=_stored(whole), stamp=_stamp(path), relative=relative))


def read_played(camp: CampFile, path: Path) -> GameResult:
    """The result of a game that the user adds. A file that is known to be outdated is refused.

    Between the copies of a game that it has counted already, the camp tells by itself.
    """
    result = read_result(path, camp.path.parent)
    if not camp.camp.stages_of(result.source.game):
        check_version(path)
    elif camp.camp.stage_of(result) and (problem := _overwritten(path)):
        raise problem
    return result


def add_new_game(camp: CampFile, path: Path, teams: Sequence[str | None] = ()) -> bool:
    """Add a game that is just set up, as a stage to be played. Returns whether that worked.

    `teams` has the camp's team for each of the game's, in order, where it is known: the others go
    by their names. If it fails, the game can still be added once it is played.
    """
    with suppress(Problem):
        result, ours = read_result(path, camp.path.parent), camp.camp.roster.all_teams
        pairs = zip(result.roster.teams, teams, strict=False)
        camp.camp.add_game(result, {theirs: own for theirs, own in pairs if own in ours})
        return True
    return False


def find_game(source: Source, folder: Path) -> tuple[Path, GameResult] | None:
    """The file of a stage's game, with its result. It may be another copy than the stage's."""
    for path in _places_of(source, folder):
        with suppress(Problem):
            if (result := read_result(path, folder)).source.game == source.game:
                return path, result
    return None


def last_field_game(camp: CampFile) -> State | None:
    """The field game of the camp's last such stage whose file can still be read."""
    for source in (stage.source for stage in reversed(camp.camp.stages) if stage.source):
        for path in _places_of(source, camp.path.parent):
            with suppress(Problem), GameFile(path, write=False) as file:
                if file.id == source.game:
                    return file.game.state
    return None


def changed_games(sources: Iterable[Source], folder: Path) -> list[GameResult | Problem]:
    """The results of the games whose files may have changed, dated as their files are.

    A file that an older copy has replaced gives that problem instead, and a lost one nothing.
    """
    changed: list[GameResult | Problem] = []
    for source in sources:
        with suppress(Problem):
            if source.entries and _stamp(_places_of(source, folder)[0]) == source.stamp:
                continue
        if found := find_game(source, folder):
            path, result = found
            saved = date.fromtimestamp(max(0, result.source.stamp[1] / 1e9))
            changed.append(_overwritten(path) or result._replace(date=saved))
    return changed


def follow_games(camp: Camp, games: Iterable[GameResult | Problem]) -> Followed:
    """Update the stages of the games that have changed, as far as that needs no question."""
    followed = Followed([], [], [])
    for game in games:
        if isinstance(game, Problem):
            followed.problems.append(game)
            continue
        try:
            if stage := camp.follow(game):
                followed.updated.append(stage)
        except Problem as problem:
            followed.problems.append(problem)
            if problem.reason is CampReason.UNMATCHED_TEAMS:
                followed.unmatched.append(game)
    return followed


def camps_near(game: Path, recent: Iterable[Path] = ()) -> Iterator[tuple[Path, Camp]]:
    """The sound camps beside a game, then the recent ones, and then any other that is known."""
    beside = sorted(game.resolve().parent.glob(f"*{ENDING}"))
    for path in dict.fromkeys(path.resolve() for path in (*beside, *recent, *known_camps())):
        with suppress(Problem):
            if header_of(path).application_id == CAMP_ID:
                with CampFile(path, write=False) as file:
                    camp = file.camp
                yield path, camp


def settings_around(game: GameFile, recent: Iterable[Path] = ()) -> Settings | None:
    """The settings of the camp that has a stage for this game, if there is one."""
    camps = (camp for _path, camp in camps_near(game.path, recent))
    return next((camp.settings for camp in camps if camp.stages_of(game.id)), None)


def _field_game(path: Path, source: Callable[..., Source]) -> GameResult:
    with GameFile(path, write=False) as file:
        game, state = file.game, file.game.state
    own = source(
        file.id,
        teams={},
        scores={each.team.id: each.points for each in standings(state) if is_scored(state)},
        provisional=not count_of(state).complete,
        entries=_digests(record.id for record in game.journal),
        names=names_in(fact for record in game.journal for fact in record.facts),
    )
    title = state.title or title_for(path)
    return _result(own, title, state.roster, "scores", earlier_field_scores(game))


def _table_game(path: Path, source: Callable[..., Source]) -> GameResult:
    from domain.files.table_file import TableFile  # with both games' rules

    with TableFile(path, write=False) as file:
        table, rows = file.table, list(file.store.rows("steps"))
    seats, setup = table.setup.players, as_json(table.setup)
    own = source(
        sha256(setup.encode()).hexdigest()[:32],  # its seed makes it unique
        teams={},
        scores={seat.id: n for seat, n in zip(seats, table.totals, strict=True) if table.rounds},
        provisional=not table.over,
        entries=_digests([setup, *map(as_json, enumerate(rows))]),
        names=tuple(seat.name for seat in seats),
    )
    kind: KindName = "faults" if table.game.lowest_wins else "scores"
    return _result(own, title_for(path), Roster(seats), kind, earlier_table_scores(table))


def _result(
    own: Source, title: str, roster: Roster, kind: KindName, earlier: EarlierScores
) -> GameResult:
    def holds(source: Source) -> bool:
        if source.entries:
            return _split(source.entries) <= _split(own.entries)
        return source.scores in ({}, own.scores) or source.scores in earlier()

    return GameResult(own, title, roster, kind, date.today(), holds)


def _overwritten(path: Path) -> Problem | None:
    """The problem of a file that has lost entries since it was itself backed up."""
    shortfall = shortfall_of(path)
    return OlderCopy(path, shortfall) if shortfall and is_from(shortfall.backup, path) else None


def _digests(entries: Iterable[str]) -> bytes:
    return b"".join(sha256(entry.encode()).digest()[:DIGEST] for entry in entries)


def _split(digests: bytes) -> set[bytes]:
    return {digests[at : at + DIGEST] for at in range(0, len(digests), DIGEST)}


def _places_of(source: Source, folder: Path) -> list[Path]:
    """Where a game may be. The old place comes last: a copied folder has games of its own."""
    name = PureWindowsPath(source.path).name
    places = folder / (source.relative or name), folder / name, Path(source.path)
    return list(dict.fromkeys(places))


def _stored(path: Path) -> str:
    return path.as_posix().encode(errors="replace").decode()


def _stamp(path: Path) -> tuple[int, int]:
    with faults_of(path):
        found = path.stat()
    return found.st_size, found.st_mtime_ns
