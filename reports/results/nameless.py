"""The copy of a game without names, in the language that is being spoken."""

from collections.abc import Iterator

from domain.files.ruleset_file import shipped_rules, tables_of
from domain.siege.game import Game
from domain.siege.sharing.anonymize import without_names
from reports.words.terms import TEAM_NAMES, numbered_player
from resources.i18n import LANGUAGES, _, speaking


def nameless_copy(game: Game) -> Game:
    """A copy of the game that keeps only the names that the program itself ships."""
    stock = set(_texts(tables_of(shipped_rules())))
    for language in LANGUAGES:
        with speaking(language):
            stock.update(map(_, TEAM_NAMES))
    return without_names(game, numbered_player, _numbered_team, stock)


def _numbered_team(number: int) -> str:
    return _("Team {number}").format(number=number)


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.items() if isinstance(data, dict) else data:
            yield from _texts(each)
