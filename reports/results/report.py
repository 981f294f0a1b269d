"""The results as a PDF. Its first page can be pinned up alone."""

import re
from collections.abc import Iterator
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, KeepTogether, PageBreak

from domain.place_points import camp_points
from domain.progress import Progress
from domain.siege.game import Game
from domain.siege.results.count import Count, count_of, hits_known, is_scored
from domain.siege.results.discrepancies import discrepancies
from domain.siege.results.story import has_chart
from domain.siege.scoring import Standing, standings
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding
from domain.theme import Theme
from reports.colours import tinted
from reports.house import House, house_as_left
from reports.paper.document import numbered, pdf
from reports.paper.flow import Cell, Figure, badge, gap, heading, table, text
from reports.paper.pen import INK, SOFT, Box, Pen
from reports.results.chart import paint_chart
from reports.results.diplomas import MARGIN, diploma_pages
from reports.results.placings import placings_to_hand_out
from reports.results.sieges import sieges
from reports.theme_art import display_face, paint_emblem, paint_house, paint_ornament
from reports.words import count as counted
from reports.words import rulebook, scores, terms
from reports.words.chronicle import chronicle, closing_verdict
from reports.words.journal import describe
from reports.words.theme import game_title, side_name, theme_of
from resources import art
from resources.i18n import _, conventions, decimal

ACROSS, BOX = 20, 5.4  # life boxes in a row, and the side of one in millimetres


def report_pdf(game: Game, *, names: bool, full: bool, paper: str, progress: Progress) -> bytes:
    """The report. A `full` one adds every siege, the best defences, and the game's tables."""
    state, count = game.state, count_of(game.state)
    title, places = game_title(state), standings(state)
    theme = theme_of(state)
    story = [title_block(theme, title), gap(3)]
    footed = True

    def drop_footer(_pen: Pen, _box: Box) -> None:
        nonlocal footed
        footed = False

    if places:
        story += [
            *_first_page(state, count, places),
            PageBreak(),
            *_course(state),
            *_arithmetic(state, places if is_scored(state) else []),
            *_estate(state),
            *_adjustments(game),
            *_discrepancies(game, count),
        ]
        if full:
            story += [*sieges(state, names=names), _rules(state), *_tables(state)]
        story += [PageBreak(), Figure(0, drop_footer)]
        story += diploma_pages(title, placings_to_hand_out(state, names=names), theme)
    else:
        story.append(text(_("The game has no teams yet.")))

    def footer(pen: Pen, strip: Box, page: int) -> None:
        if footed:
            numbered(title)(pen, strip, page)

    return pdf(story, title, footer, progress, margin=MARGIN, paper=paper)


def title_block(theme: Theme, title: str) -> Flowable:
    titles = [text(_("Results"), 13, "Bold", colour=SOFT), text(title, 30, display_face(theme))]
    emblem = Figure(22, lambda pen, box: paint_emblem(pen, box, theme))
    return table([[titles, emblem]], [None, 40 if theme.logo else 22], ruled=False, padding=0)


def _first_page(state: State, count: Count, places: list[Standing]) -> Iterator[Flowable]:
    if not count.complete:
        yield text(_("Provisional: the count is not complete."), 12, "Bold")
        yield text(" ".join(counted.missing(count)), 9, colour=SOFT)
    scale = min(1, 4.8 / len(places)) if len(places) <= 8 else 0.6
    rows: list[list[Cell]] = []
    scored = is_scored(state)
    awarded = camp_points(state.scale, [standing.place for standing in places])
    for standing, camp in zip(places, awarded, strict=True):
        side, team = side_name(state, standing.team.side), standing.team
        cards = (
            terms.cards(standing.cards.count)
            if team.id in count.captured
            else scores.freshness(standing)
        )
        for_camp = _("camp points: {points}").format(points=decimal(camp))
        who = [
            text(team.name, 20 * scale if len(team.name) < 20 else 12, "Bold"),
            text(f"{side} · {cards}", 9, colour=SOFT),
        ]
        result = [
            text(scores.points_in_words(state, standing), 20 * scale, "Bold", "right"),
            text(for_camp if scored and state.scale.points else "", 9, align="right", colour=SOFT),
        ]
        place = text(scores.shown_place(state, standing), 24 * scale, "Bold")
        rows.append([place, badge(team, 10 * scale), who, result])
    yield gap(3)
    yield table(rows, [15, 22 * scale + 2, None, 52], padding=1.6 * scale**2)
    if withdrawn := [team.name for team in state.roster.all_teams.values() if team.withdrawn]:
        said = _("Withdrawn from the game: {teams}.").format(teams=", ".join(withdrawn))
        yield text(said, 9, colour=SOFT, spaceBefore=4)
    if verdict := closing_verdict(state):
        yield from (gap(6), CondPageBreak(60 * mm))
        yield Figure(None, partial(paint_verdict, theme_of(state), house_as_left(state), verdict))


def paint_verdict(theme: Theme, house: House | None, verdict: str, pen: Pen, area: Box) -> None:
    """Draw the verdict beside the house, or with no house beside the host's picture."""
    picture, words = area.split_left(min(area.height * 0.86, 118) if house else 26, gap=7)
    if house:
        paint_house(pen, picture, house)
    else:
        pen.icon(picture, art.glyph(theme.host.icon))
    height = min(words.height, 35 + 3000 / words.width)
    title, ornament, said = words.inset(0, (words.height - height) / 2).rows(
        20, 6, height - 30, gap=2
    )
    pen.text(title, terms.translated(theme.verdict_title), 18, display_face(theme), "centre")
    paint_ornament(pen, ornament, theme)
    pen.text(said, verdict, 14, "Italic", "centre")


def _course(state: State) -> Iterator[Flowable]:
    yield heading(_("The chronicle"))
    for paragraph in chronicle(state):
        yield text(_tied(paragraph), 12.5, spaceAfter=7)
    if has_chart(state):
        yield heading(_("The scores over time"))
        yield Figure(100, partial(paint_chart, state))


def _tied(words: str) -> str:
    """Tie each word that must not end a line to the next, as Czech does with "a" and "v"."""
    letters = conventions().never_last
    return re.sub(rf"(?i)\b([{letters}]) ", "\\1\N{NO-BREAK SPACE}", words) if letters else words


def _arithmetic(state: State, places: list[Standing]) -> Iterator[Flowable]:
    title: list[Flowable] = [heading(_("Each team's arithmetic"))]
    for standing in places:
        team = [badge(standing.team), text(standing.team.name, 12, "Bold")]
        lines: list[list[Cell]] = [
            [
                [text(scores.line_title(line)), text(scores.line_parts(line), 8.5, colour=SOFT)],
                text(scores.line_sum(line), align="right"),
                text(terms.figure(line.points), align="right"),
            ]
            for line in standing.lines
        ]
        total = text(scores.shown_points(state, standing), 11, "Bold", "right")
        lines.append([text(_("Total"), 11, "Bold"), text(""), total])
        sums = table(lines, [None, 30, 26], top=True, padding=0.8)
        yield KeepTogether([*title, table([team], [13, None], ruled=False), sums, gap(3)])
        title = []


def _estate(state: State) -> Iterator[Flowable]:
    host = state.roster.host
    copies = state.field.copies_of(host.id) if host else []
    # A card that has not come in is not drawn as untouched.
    if copies := [copy for copy in copies if hits_known(state, copy)]:
        # A figure for every two rows, so that a long card can run on to the next page.
        rows = [
            Figure(2 * BOX + 3.2, partial(_paint_boxes, state, copy, first))
            for copy in copies
            for first in range(0, copy.building.lives, 2 * ACROSS)
        ]
        yield KeepTogether([heading(terms.translated(theme_of(state).estate)), *rows])


def _paint_boxes(state: State, copy: BuiltBuilding, first: int, pen: Pen, area: Box) -> None:
    label, boxes = area.inset(0, 1).split_right(ACROSS * BOX + 4.5, gap=3)
    if first == 0:
        icon, words = label.split_left(9, gap=2)
        name, condition = words.rows(1, 1)
        glyph = art.glyph(copy.building.icon, art.BUILDING_ICON)
        pen.icon(icon, glyph, INK if copy.lives else SOFT)
        pen.text(name, terms.copy_name(copy.building, copy.number), 11, "Bold")
        pen.text(condition, scores.condition(copy), 9, colour=SOFT)
    top = boxes.y + (BOX / 2 if copy.building.lives <= ACROSS else 0)
    for life in range(first, min(first + 2 * ACROSS, copy.building.lives)):
        row, column = divmod(life - first, ACROSS)
        box = Box(boxes.x + column * BOX + column // 5 * 1.5, top + row * (BOX + 0.6), BOX, BOX)
        team = state.roster.teams[copy.boxes[life]] if life < len(copy.boxes) else None
        # In greyscale only the letter tells the teams apart, so it is black on a light ground.
        pen.frame(box, 0.2, fill=tinted(team.colour, 0.4) if team else None)
        if team:
            pen.text(box, team.letter, 10, "Bold", "centre")


def _adjustments(game: Game) -> Iterator[Flowable]:
    records = (game.journal[entry] for entry, _adjusted in game.state.field.adjustments)
    yield from _listed(
        _("Bonuses and penalties"), [(terms.clock_time(r.at), describe(game, r)) for r in records]
    )


def _discrepancies(game: Game, count: Count) -> Iterator[Flowable]:
    found = [
        (terms.clock_time(game.journal[each.entry].at), scores.discrepancy(each))
        for each in discrepancies(game.state)
    ]
    found += [("", difference) for difference in counted.differences(game.state, count)]
    yield from _listed(_("What does not add up"), found)


def _listed(title: str, items: list[tuple[str, str]]) -> Iterator[Flowable]:
    if items:
        yield heading(title)
        yield table([[text(time), text(words)] for time, words in items], [16, None], top=True)


def _rules(state: State) -> Flowable:
    said = [*rulebook.scoring(state), terms.house_rules_sentence(state.rules.house_rules)]
    if awarded := state.scale.points[: len(state.roster.teams)]:
        said.append(terms.camp_scale_sentence(awarded, state.scale.ties))
    title = heading(_("The rules in force")), text(terms.name_of(state.rules), colour=SOFT)
    return KeepTogether([*title, *(text(each, spaceBefore=4) for each in said if each)])


def _tables(state: State) -> Iterator[Flowable]:
    for title, (head, *body) in rulebook.tables(state.rules, theme_of(state)):
        rows: list[list[Cell]] = [[text(cell, 9, "Bold") for cell in head]]
        rows += [[text(cell, 9) for cell in row] for row in body]
        widths = [42, 17, 19, *[None] * (len(head) - 3)]
        yield KeepTogether([heading(title, 12), table(rows, widths, padding=0.6)])
