"""What the notice board shows, on paper and on the web page alike."""

from datetime import date

from domain.camp.camp import Camp
from domain.camp.standings import Award, latest_moves, standings
from domain.teams.roster import Team
from reports.words import camp as words
from resources.i18n import _


class NoticeBoard:
    """A camp's standings for the children and their parents, with only what has been played."""

    def __init__(self, camp: Camp) -> None:
        """`camp` must be a copy, as its unplayed games are taken out."""
        self.stages = camp.stages = [stage for stage in camp.stages if stage.is_played]
        self.settings, self.roster, self.table = camp.settings, camp.roster, standings(camp)
        self.heading, self.date = words.heading(camp), words.long_date(date.today())
        self.totals = words.totals(camp.settings.by, self.table, unit=True)
        self.remarks = list(words.tie_sentences(self.table))
        latest, self.moves = latest_moves(camp) or (None, {})  # places gained, by the team's id
        if latest and any(self.moves.values()):
            said = _("The arrows show the places gained and lost by the latest results: {title}.")
            self.remarks.append(said.format(title=latest.title))

    def ranking(self, at: int) -> list[tuple[Award, Team]]:
        """What the stage at this position gave each team, from its winner down."""
        awards = [(standing.awards[at], standing.team) for standing in self.table]
        return sorted(awards, key=lambda pair: (pair[0].place is None, pair[0].place))
