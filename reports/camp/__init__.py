"""A camp's standings as a sheet for the notice board, a web page, a spreadsheet or as diplomas."""

from pathlib import Path

from msgspec.structs import replace

from domain.camp.camp import Camp
from domain.camp.standings import CampStanding, is_provisional, standings
from domain.files.faults import check_ending
from domain.problems import Problem
from domain.progress import Progress, unwatched
from domain.siege.sharing.masking import Mask
from reports.results import Diplomas
from reports.results.placings import Placing
from reports.words import camp as words
from resources.i18n import _, ngettext

PHONE = "phone"  # in place of a paper: the standings alone, in the shape of a phone's screen


def camp_report(
    camp: Camp,
    path: Path,
    *,
    names: bool = False,
    diplomas: Diplomas | None = None,
    paper: str = "a4",
    progress: Progress = unwatched,
) -> bytes:
    """The document that the path's ending asks for. A PDF holds the sheet, or the diplomas.

    The children's own diplomas always name them, and the web page never does.
    """
    check_ending(path, ".pdf", ".csv", ".xlsx", ".html")
    ending = path.suffix.lower()
    names = (names and ending != ".html") or (diplomas == "children" and ending == ".pdf")
    camp = camp.copy() if names else _masked(camp)
    # Imported here: each brings a library that is slow to load.
    if ending == ".html":
        from reports.camp.web_page import web_page

        return web_page(camp)
    if ending != ".pdf":
        from reports.camp.spreadsheets import as_csv, as_xlsx

        return as_csv(camp) if ending == ".csv" else as_xlsx(camp, names=names)
    if diplomas:
        from reports.results.diplomas import diplomas_pdf

        said = _("{points} (provisional)") if is_provisional(camp) else "{points}"
        table = [
            p._replace(figure=said.format(points=p.figure)) for p in placings(camp, names=names)
        ]
        each_child = diplomas == "children"
        title, theme = camp.settings.title, camp.settings.theme
        return diplomas_pdf(
            title, table, theme, each_child=each_child, paper=paper, progress=progress
        )
    from reports.camp.sheet import phone_pdf, sheet_pdf

    if paper == PHONE:
        return phone_pdf(camp, progress)
    return sheet_pdf(camp, names=names, paper=paper, progress=progress)


def placings(camp: Camp, *, names: bool = False) -> list[Placing]:
    """The teams from first to last, for the ceremony and the diplomas."""
    table, played = standings(camp), any(stage.is_played for stage in camp.stages)
    return [
        Placing(
            standing.team,
            standing.place if played else None,
            figure,
            _wins(standing),
            tuple(player.name for player in camp.roster.members(standing.team.id) if names),
        )
        for standing, figure in zip(
            table, words.totals(camp.settings.by, table, unit=True), strict=True
        )
    ]


def lacking_letters(camp: Camp, *, names: bool) -> Problem | None:
    """What the typeface cannot print of the camp's own texts."""
    from reports.paper.fonts import missing_letters

    texts = [camp.settings.title, *(stage.title for stage in camp.stages)]
    texts += [bonus.reason for stage in camp.stages for bonus in stage.bonuses if names]
    texts += [text for team in camp.roster.teams.values() for text in (team.name, team.letter)]
    return missing_letters(texts + [p.name for p in camp.roster.players.values() if names])


def _wins(standing: CampStanding) -> str:
    n = standing.wins
    return ngettext("First in {n} stage.", "First in {n} stages.", n).format(n=n) if n else ""


def _masked(camp: Camp) -> Camp:
    """A copy with the children's names blanked in titles, and with no typed reasons."""
    mask = Mask(camp.names_ever(), [team.name for team in camp.roster.all_teams.values()])
    copy = camp.copy()
    copy.settings = replace(camp.settings, title=mask(camp.settings.title))
    copy.stages = [
        replace(
            stage,
            title=mask(stage.title),
            bonuses=tuple(replace(bonus, reason="") for bonus in stage.bonuses),
        )
        for stage in camp.stages
    ]
    return copy
