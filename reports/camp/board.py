"""What the notice board shows, on paper and on the web page alike."""

from datetime import date
from typing import NamedTuple

from domain.camp.camp import Camp
from domain.camp.stages import Settings, Stage
from domain.camp.standings import Award, CampStanding, latest_moves, standings
from domain.teams.roster import Team
from reports.words import camp as words
from resources.i18n import _


class NoticeBoard(NamedTuple):
    """A camp's standings for the children and their parents, with only what has been played."""

    settings: Settings
    heading: str
    date: str
    stages: list[Stage]
    table: list[CampStanding]
    totals: list[str]  # in the table's order
    moves: dict[str, int]  # the places gained by the latest results, by the team's id
    remarks: list[str]  # on the table: what the arrows mean, and what broke a tie

    def ranking(self, at: int) -> list[tuple[Award, Team]]:
        """What the stage at this position gave each team, from its winner down."""
        awards = [(standing.awards[at], standing.team) for standing in self.table]
        return sorted(awards, key=lambda pair: (pair[0].place is None, pair[0].place))


def board_of(camp: Camp) -> NoticeBoard:
    """The camp's notice board. `camp` must be a copy, as its unplayed games are taken out."""
    camp.stages = [stage for stage in camp.stages if stage.is_played]
    table = standings(camp)
    remarks = list(words.tie_sentences(table))
    latest, moves = latest_moves(camp) or (None, {})
    if latest and any(moves.values()):
        said = _("The arrows show the places gained and lost by the latest results: {title}.")
        remarks.append(said.format(title=latest.title))
    totals = words.totals(camp.settings.by, table, unit=True)
    today = words.long_date(date.today())
    return NoticeBoard(
        camp.settings, words.heading(camp), today, camp.stages, table, totals, moves, remarks
    )
