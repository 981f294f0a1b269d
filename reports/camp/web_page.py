"""The camp's standings as one web page for parents' phones. It has no script and loads nothing."""

from html import escape

from domain.camp.camp import Camp
from domain.camp.stages import Method
from domain.camp.standings import Award
from domain.teams.roster import Team
from domain.teams.style import Symbol, is_light
from reports.camp.board import NoticeBoard
from reports.words import camp as words
from resources.i18n import _, language

# U+FE0E asks a phone for the plain sign, and not for a coloured emoji.
SIGNS: dict[Symbol, str] = {
    "circle": "●",
    "triangle": "▲",
    "square": "■",
    "star": "★",
    "diamond": "◆",
    "heart": "♥\ufe0e",
    "moon": "☾",
    "cross": "✚",
}
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
STYLE = """
:root { color-scheme: light dark; --soft: #555; --rule: #ccc; --up: #17733b }
@media (prefers-color-scheme: dark) { :root { --soft: #b5b5b5; --rule: #444; --up: #6fd694 } }
body { font: 1rem/1.35 system-ui, sans-serif; max-width: 36rem; margin: 0 auto; padding: 1rem;
  overflow-wrap: anywhere }
img { float: right; max-width: 5rem; max-height: 4rem; margin-left: .75rem; padding: .2rem;
  background: #fff; border-radius: .4rem }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.15 }
h2 { margin: 1.4rem 0 0; font-size: 1.2rem; clear: both }
h3 { margin: 1.2rem 0 0; font-size: 1rem }
p { margin: .25rem 0; color: var(--soft); font-size: .9rem }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { padding: .3rem .25rem; border-bottom: 1px solid var(--rule); text-align: right }
td { white-space: nowrap }
th { width: 100%; text-align: left; font-weight: inherit }
td:last-child, .standings { font-weight: bold }
.stage { font-size: .9rem }
.stage .soft { font-size: .85em }
.stage td:last-child { min-width: 2.6em }
.standings { font-size: 1.15rem }
.standings td, .standings th { padding-block: .55rem }
.soft { color: var(--soft); font-weight: normal }
.up { color: var(--up) }
.badge { display: inline-block; width: 2.4em; border-radius: .3em; text-align: center;
  font-size: .85em; font-weight: bold }
"""


def web_page(camp: Camp) -> bytes:
    board = NoticeBoard(camp)
    title, logo = escape(board.settings.title), board.settings.logo
    latest_first = escape(_("The stages, from the latest"))
    parts = [
        f'<!DOCTYPE html>\n<html lang="{language()}">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{STYLE}</style>\n</head>\n<body>",
        f'<img alt="" src="data:image/png;base64,{escape(logo)}">' if logo else "",
        f"<h1>{title}</h1>",
        _paragraph(board.date),
        f"<h2>{escape(board.heading)}</h2>",
        _standings(board),
        *map(_paragraph, [*board.remarks, words.method_sentence(board.settings)]),
        f"<h2>{latest_first}</h2>" if board.stages else "",
        *(_stage(board, at) for at in reversed(range(len(board.stages)))),
        "</body>\n</html>\n",
    ]
    return "\n".join(filter(None, parts)).encode()


def _standings(board: NoticeBoard) -> str:
    rows = []
    for standing, total in zip(board.table, board.totals, strict=True):
        gained = board.moves.get(standing.team.id, 0)
        moved = _cell(f"↑{gained}", "up") if gained > 0 else _cell(f"↓{-gained}" if gained else "")
        rows.append(_row(standing.place, standing.team, moved, total))
    return f'<table class="standings">\n{"".join(rows)}</table>'


def _stage(board: NoticeBoard, at: int) -> str:
    stage, by = board.stages[at], board.settings.by
    awards = board.ranking(at)
    rows = (
        _row(award.place, team, _result(by, award), words.award_figure(by, award))
        for award, team in awards
    )
    names = {team.id: team.name for _award, team in awards}
    bonuses = (
        f"* {names[b.team]} {words.bonus_words(b)}" for b in stage.bonuses if b.team in names
    )
    title, dates = escape(words.stage_title(stage)), escape(words.stage_dates(stage))
    return (
        f'<h3>{at + 1}. {title} <span class="soft">{dates}</span></h3>\n'
        f'<table class="stage">\n{"".join(rows)}</table>{"".join(map(_paragraph, bonuses))}'
    )


def _row(place: int | None, team: Team, remark: str, figure: str) -> str:
    """One team's row of a table. `remark` is a finished cell."""
    ink = "#000" if is_light(team.colour) else "#fff"
    style = escape(f"background: {team.colour}; color: {ink}")
    badge = f'<span class="badge" style="{style}">{SIGNS[team.symbol]} {escape(team.letter)}</span>'
    return (
        f"<tr><td>{f'{place}.' if place else ''}</td><td>{badge}</td>"
        f'<th scope="row">{escape(team.name)}</th>{remark}<td>{escape(figure)}</td></tr>\n'
    )


def _result(by: Method, award: Award) -> str:
    """The cell for a team's result. A place is not said twice."""
    result = words.shown_result(by, award)
    return _cell("" if result == f"{award.place}." else result)


def _cell(text: str, tone: str = "soft") -> str:
    return f'<td class="{tone}">{escape(text)}</td>'


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"
