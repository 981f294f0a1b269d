"""The one-page sheet for the notice board: the standings, their chart and the latest stages."""

from functools import partial

from domain.camp.camp import Camp
from domain.progress import Progress
from reports.camp.board import NoticeBoard
from reports.paper.chart import LEFT, RIGHT, paint_totals
from reports.paper.document import pdf
from reports.paper.flow import Figure
from reports.paper.forms import badge_in, grid, write_in
from reports.paper.pen import BADGE_RATIO, INK, SOFT, Box, Pen
from reports.theme_art import masthead_with_logo
from reports.words import camp as words
from resources import art
from resources.i18n import _

TEAM_ROW, ALL_TEAM_ROWS = 14.0, 68.0  # the most, in millimetres
CHART, LEAST_CHART = 85.0, 38.0
REMARK, NOTES = 4.2, 9.0
HEAD, STAGE_ROW = 12.0, 16.0
LEAST_ROW, LEAST_STACKED_ROW = 4.8, 6.4
MOST_ZOOM = 1.5  # of the figures, where few stages leave tall rows
SIDE_BY_SIDE = 5  # the most teams whose results have room beside their points
PHONE_WIDTH = 182.88  # 1080 dots as a picture
PHONE_HEADINGS, PHONE_ROW, PHONE_STAGE_ROW = 112, 17, 14

Figures = tuple[str, str]  # a team's result, and its points


def sheet_pdf(camp: Camp, *, names: bool, paper: str, progress: Progress) -> bytes:
    def footer(pen: Pen, strip: Box, _page: int) -> None:
        pen.text(strip, words.method_sentence(camp.settings), 8, colour=SOFT)

    page = Figure(None, partial(_paint, NoticeBoard(camp), names))
    return pdf([page], camp.settings.title, footer, progress, margin=14, paper=paper)


def phone_pdf(camp: Camp, progress: Progress) -> bytes:
    page = Figure(None, partial(_paint_for_phone, NoticeBoard(camp)))
    size = PHONE_WIDTH, PHONE_HEADINGS + (PHONE_ROW + PHONE_STAGE_ROW) * len(camp.roster.teams)
    return pdf([page], camp.settings.title, lambda *_footer: None, progress, paper=size)


def _paint_for_phone(board: NoticeBoard, pen: Pen, page: Box) -> None:
    """The standings and the latest stage, large enough to read without zooming."""
    settings, table = board.settings, board.table
    rest = masthead_with_logo(pen, page, settings.logo, settings.title, settings.icon)
    heading, today, rest = rest.rows(14, 10, rest.height - 24)
    pen.text(heading, board.heading, 28, "Bold")
    pen.text(today, board.date, 20, colour=SOFT)
    if not table:
        return
    teams, rest = rest.split_top(PHONE_ROW * len(table), gap=2)
    _paint_standings(board, pen, teams)
    remarks, title, rest = rest.rows(20, 14, rest.height - 34)
    pen.text(remarks, " ".join(board.remarks), 15, colour=SOFT)
    if not board.stages:
        return
    at = max(reversed(range(len(board.stages))), key=lambda at: board.stages[at].last_date)
    said = _("The latest stage: {title}").format(title=words.stage_title(board.stages[at]))
    pen.text(title, said, 24, "Bold")
    legend, rest = rest.split_top(7)
    for cell, caption in zip(legend.columns(4, 2, 1, gap=3)[1:], _legend(board), strict=True):
        pen.text(cell, caption, 15, align="right", colour=SOFT)
    for award, team in board.ranking(at):
        line, rest = rest.split_top(PHONE_STAGE_ROW)
        name, result, points = line.columns(4, 2, 1, gap=3)
        pen.text(name, team.name, 22)
        pen.text(result, words.shown_result(settings.by, award), 22, align="right", colour=SOFT)
        pen.text(points, words.award_figure(settings.by, award), 22, "Bold", "right")
        pen.underline(line)


def _paint(board: NoticeBoard, names: bool, pen: Pen, page: Box) -> None:
    settings, table = board.settings, board.table
    rest = masthead_with_logo(pen, page, settings.logo, settings.title, settings.icon)
    top, rest = rest.split_top(8, gap=1)
    heading, today = top.split_right(46)
    pen.text(heading, board.heading, 15, "Bold")
    pen.text(today, board.date, 12, align="right")
    if not table:
        return
    teams, rest = rest.split_top(min(ALL_TEAM_ROWS, TEAM_ROW * len(table)), gap=1)
    _paint_standings(board, pen, teams, names=names)
    remarks, rest = rest.split_top(REMARK * min(3, len(board.remarks)) + 0.1, gap=2)
    pen.text(remarks, " ".join(board.remarks), 9, smallest=6)
    if board.stages:
        notes = _bonus_notes(board)
        least = LEAST_ROW if len(table) <= SIDE_BY_SIDE else LEAST_STACKED_ROW
        room = rest.height - HEAD - (NOTES if notes else 0) - 2
        height = min(CHART, max(LEAST_CHART, room - (least + 4) * len(board.stages)))
        chart, rest = rest.split_top(height, gap=2)
        _paint_chart(board, pen, chart)
        rows = _stage_rows(board, int((room - height) / least + 0.01))
        area = rest._replace(height=HEAD + min(room - height, STAGE_ROW * len(rows)))
        _paint_stages(board, rows, pen, area)
        pen.text(Box(area.x, area.bottom + 1, area.width, NOTES - 1), notes, 8.5, smallest=6.5)


def _paint_standings(board: NoticeBoard, pen: Pen, area: Box, *, names: bool = False) -> None:
    lines = area.rows(*[1] * len(board.table))
    for standing, total, line in zip(board.table, board.totals, lines, strict=True):
        size, height = line.height * 1.6, line.height * 0.66
        place, badge, name, moved, figure = line.columns(
            14, height * BADGE_RATIO, 92, 13, 46, gap=3
        )
        pen.text(place, f"{standing.place}.", size, "Bold", "right")
        pen.badge(badge.inset(0, (line.height - height) / 2), standing.team)
        if names and (members := board.roster.members(standing.team.id)):
            name, children = name.columns(2, 3, gap=2)
            pen.text(children, ", ".join(player.name for player in members), 8, colour=SOFT)
        pen.text(name, standing.team.name, size, "Bold")
        if gained := board.moves.get(standing.team.id):
            arrow, places = moved.columns(1, 1)
            glyph, ink = ("arrow-up-bold", INK) if gained > 0 else ("arrow-down-thin", SOFT)
            pen.icon(arrow, art.glyph(glyph), ink)
            pen.text(places, str(abs(gained)), size * 0.7, "Bold", colour=ink)
        pen.text(figure, total, size, "Bold", "right")
        pen.underline(line)


def _paint_chart(board: NoticeBoard, pen: Pen, area: Box) -> None:
    box = Box(area.x + LEFT, area.y + 2, area.width - LEFT - RIGHT, area.height - 8)
    totals = {standing.team: standing.totals for standing in board.table}
    paint_totals(pen, box, {team: totals[team] for team in board.roster.teams.values()}, area.y)


def _stage_rows(board: NoticeBoard, most: int) -> list[tuple[str, str, list[Figures]]]:
    """The latest stages, with their dates and figures. Those that do not fit are summed in one."""
    by, stages, table = board.settings.by, board.stages, board.table
    first = len(stages) - most + 1 if len(stages) > most else 0
    rows = []
    if first:
        sums = [("", words.amount(by, sum(a.points for a in s.awards[:first]))) for s in table]
        rows.append((_("Stages 1 to {last} together").format(last=first), "", sums))
    for at, stage in list(enumerate(stages))[first:]:
        awards = (standing.awards[at] for standing in table)
        figures = [(words.shown_result(by, a), words.award_figure(by, a)) for a in awards]
        rows.append((f"{at + 1}. {words.stage_title(stage)}", words.stage_dates(stage), figures))
    return rows


def _paint_stages(
    board: NoticeBoard, rows: list[tuple[str, str, list[Figures]]], pen: Pen, area: Box
) -> None:
    teams = len(board.table)
    each = min(30, 120 / teams)
    columns = [(_("Stage"), area.width - 17 - each * teams), (_("Day"), 17), *[("", each)] * teams]
    head, *lines = grid(pen, area, columns, len(rows), HEAD)
    for standing, cell in zip(board.table, head[2:], strict=True):
        badge, legend = cell.split_top(6.4)
        badge_in(pen, badge.inset(0, 0.3), standing.team)
        _paint_figures(pen, legend, _legend(board), teams, 0.8)
    for (title, dates, figures), (first, second, *cells) in zip(rows, lines, strict=True):
        zoom = min(MOST_ZOOM, max(1, first.height / 8))
        write_in(pen, first, title, 9.5 * zoom)
        pen.text(_one_line(second, zoom), dates, 8 * zoom, align="centre", smallest=5.5)
        for pair, cell in zip(figures, cells, strict=True):
            _paint_figures(pen, cell, pair, teams, zoom)


def _legend(board: NoticeBoard) -> Figures:
    """The headings of a stage's two figures."""
    return _("result"), _("share") if board.settings.by == "share" else _("points")


def _paint_figures(pen: Pen, cell: Box, figures: Figures, teams: int, zoom: float) -> None:
    result, points = figures
    if teams <= SIDE_BY_SIDE:
        left, right = _one_line(cell, zoom).columns(4, 3)
        pen.text(left, result, 8 * zoom, align="right", colour=SOFT)
        pen.text(right, points, 9.5 * zoom, "Bold", "right")
    else:
        upper, lower = cell.inset(0.4, 0.3).rows(5, 4)
        pen.text(upper if result else cell.inset(0.4), points, 9 * zoom, "Bold", "centre")
        pen.text(_one_line(lower, zoom * 0.8), result, 7 * zoom, align="centre", colour=SOFT)


def _one_line(cell: Box, zoom: float) -> Box:
    """The middle of a cell, so low that a long figure shrinks and is not broken."""
    return cell.inset(0.8, (cell.height - 3.4 * zoom) / 2)


def _bonus_notes(board: NoticeBoard) -> str:
    notes = [
        f"{at + 1}. {board.roster.teams[bonus.team].name} {words.bonus_words(bonus)}"
        for at, stage in reversed(list(enumerate(board.stages)))
        for bonus in stage.bonuses
        if bonus.team in board.roster.teams
    ]
    return _("* With a bonus or a penalty: {list}").format(list="; ".join(notes)) if notes else ""
