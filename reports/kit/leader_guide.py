"""The guide for a base's leader: two pages in each envelope, or one narrow document for phones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import starmap
from math import ceil
from zlib import crc32

from reportlab.platypus import Flowable, PageBreak

from domain.progress import Progress, unwatched
from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import SIDES, Side
from domain.siege.state import State
from domain.teams.roster import Team
from reports.kit import Order, look_of, serial_number
from reports.kit.parts import ORGANIZER, Part, head, sides
from reports.kit.player_cards import CardFace, Handwriting
from reports.kit.practice import exercises, solve
from reports.paper.document import numbered, pdf
from reports.paper.flow import Cell, Figure, gap, table, text
from reports.paper.pen import INK, SOFT, TINT, Box, Pen
from reports.words import leader_guide as words
from reports.words import terms
from reports.words.theme import game_title, side_name, theme_of, told
from resources.i18n import _

CARD_WIDTH = 93.0  # millimetres, as the real one
PHONE, PHONE_MARGIN = (103.0, 206.0), 5.0
ON_PAPER, ON_A_PHONE = 10.0, 12.0  # points
EXAMPLE_CHILD = "Anička"


def leader_guides(state: State, order: Order) -> Iterator[Part]:
    for team, side in sides(state):
        guide, rules = LeaderGuide(state, side, team, ON_PAPER), state.rules
        said = words.aim(state, side), words.preparation(state, team), words.serving(state)
        shows = look_of(team), said, rules.withdrawal
        yield Part(team or ORGANIZER, guide.paint_visits, [(shows, rules.upgrades_of(side))])
        tables = rules.upgrades_of(side), rules.buildings_of(side), rules.max_attackers
        yield Part(
            team or ORGANIZER, guide.paint_siege, [(look_of(team), tables, rules.house_rules)]
        )


def phone_guide(state: State, progress: Progress = unwatched) -> bytes:
    """Both sides' guides in one column of large type, to send to the leaders before camp."""
    story: list[Flowable] = []
    sites = state.ground.sites_of(state.roster)
    for side in SIDES:
        teams = [team for team in state.roster.teams.values() if team.side == side]
        # One team's guide stands for its side's, and must tell of the flags if any has one.
        shown = max(teams, key=lambda team: sites[team.id].flag, default=None)
        guide = LeaderGuide(state, side, shown, ON_A_PHONE)
        story += [
            text(": ".join((_("Leader's guide"), side_name(state, side))), 19, "Bold"),
            text(", ".join(team.name for team in teams), ON_A_PHONE, colour=SOFT, spaceAfter=8),
            text(told(state, theme_of(state).story), ON_A_PHONE, "Italic", spaceAfter=8),
            *guide.visits(),
            *guide.rest(),
            *guide.siege(),
            *guide.practice(),
            PageBreak(),
        ]
    title = game_title(state)
    return pdf(story, title, numbered(title), progress, PHONE_MARGIN, PHONE)


@dataclass(frozen=True)
class LeaderGuide:
    """One side's guide as four columns of text, in type of a given size."""

    state: State
    side: Side
    team: Team | None
    size: float

    def paint_visits(self, pen: Pen, page: Box) -> None:
        left, right = self._columns(pen, page, _("Leader's guide"), "account-star")
        # A side's teams share what is laid out once, unless one has a flag to be told of.
        own = crc32(words.preparation(self.state, self.team).encode())
        pen.stencil(f"visits{self.side}{own}", left, lambda pen, box: pen.story(box, self.visits()))
        pen.story(right, self.rest())

    def paint_siege(self, pen: Pen, page: Box) -> None:
        left, right = self._columns(pen, page, _("Refereeing a siege"), "sword-cross")
        pen.stencil(f"steps{self.side}", left, lambda pen, box: pen.story(box, self.siege()))
        pen.stencil(f"practice{self.side}", right, lambda pen, box: pen.story(box, self.practice()))

    def _columns(self, pen: Pen, page: Box, title: str, icon: str) -> list[Box]:
        return head(pen, page, self.state, title, icon, self.team).split_right(CARD_WIDTH, gap=6)

    def visits(self) -> Iterator[Flowable]:
        yield text(words.aim(self.state, self.side), self.size, "Bold")
        yield text(words.in_short(), self.size)
        yield from self._chapter(_("Before the start"), words.preparation(self.state, self.team))
        yield self._heading(_("When a child comes in, in this order"))
        yield self._steps(words.serving(self.state))
        yield self._note(_("Paying"), words.paying())

    def rest(self) -> Iterator[Flowable]:
        yield from self._example()
        yield self._heading(_("What if"))
        yield from starmap(self._note, words.troubles().items())
        yield from self._chapter(_("At the whistle"), words.whistle())
        yield from self._chapter(_("In a storm"), words.storm())
        for label in (_("Shelter"), _("Organizer's phone")):
            yield Figure(8, partial(_blank, label))

    def siege(self) -> Iterator[Flowable]:
        before, after = words.siege_steps(self.state, self.side)
        yield self._heading(_("A siege, step by step"))
        yield self._steps(before)
        yield Figure(self.size * 4.4, partial(paint_outcomes, self.size))
        yield gap(1)
        yield from starmap(self._note, words.losses().items())
        yield gap(1.5)
        yield self._steps(after, first=len(before) + 1)
        if in_force := terms.house_rules_in_full(self.state.rules.house_rules):
            yield self._note(_("House rules"), " ".join(in_force))

    def practice(self) -> Iterator[Flowable]:
        rules, size = self.state.rules, self.size - 1
        for number, exercise in enumerate(exercises(rules, self.side)):
            title = _("Practice {number}").format(number=number) if number else _("An example")
            notes = [_("Cover the answers on the right, and try it.")] if number == 1 else []
            if building := exercise.building:
                said = _("Target: {building}, with {lives} left.")
                lives = terms.lives(building.lives)
                notes.insert(0, said.format(building=terms.name_of(building), lives=lives))
            rows: list[list[Cell]] = [
                [text(blockers, size, lead=attacker), text(answer, size, "Italic")]
                for attacker, blockers, answer in solve(rules, self.side, exercise)
            ]
            about = text(" ".join(notes), size, colour=SOFT, keepWithNext=True)
            fights = table(rows, [44, None], top=True, padding=0.9)
            yield from (self._heading(title), about, fights)

    def _example(self) -> Iterator[Flowable]:
        """A card that has been through every step, and how to read it."""
        rules, face = self.state.rules, CardFace(self.state, self.side, self.team)
        money = rules.withdrawal
        affordable = (
            each
            for each in sorted(rules.upgrades_of(self.side), key=lambda each: not each.rank)
            if not each.after and each.price < money * WITHDRAWAL_BOXES
        )
        bought = next(affordable, None)
        price, strength = (bought.price, 1 + bought.bonus) if bought else (0, 1)
        change = -price % money
        loot = [change + 3 * money, change + 2 * money]
        written = Handwriting(
            [strength, strength - 1] if bought else [0],
            ceil(price / money) + 1,
            [change, *loot] if change else loot,
            bought,
        )

        def paint(pen: Pen, area: Box) -> None:
            card = area.inset(max(0, area.width - CARD_WIDTH) / 2, 0)
            face.paint(serial_number(self.team, 1), EXAMPLE_CHILD, pen, card)
            face.fill_in(written, pen, card)

        yield from (self._heading(_("A card, filled in")), Figure(face.height, paint), gap(1))
        if bought:
            said = _("she bought “{upgrade}” for {price}, and her strength became {strength}.")
            said = said.format(upgrade=terms.name_of(bought), price=price, strength=strength)
            yield self._note(_("Buying"), said)
        said = _("a captured card brought her {loot}, and she gave {money} towards a building.")
        yield self._note(_("Loot"), said.format(loot=3 * money, money=money))
        said = _("she has landed 1 hit, so she fights with {worn} until she comes home.")
        yield self._note(_("Wear"), said.format(worn=strength - 1))
        said = _(
            "stamp her last withdrawal, cross out the circled {worn} and write {strength}. She "
            "has {money} + {loot} = {total} to spend."
        ).format(
            money=money, worn=strength - 1, strength=strength, loot=loot[-1], total=money + loot[-1]
        )
        yield self._note(_("Now she comes in"), said)

    def _heading(self, title: str) -> Flowable:
        size = self.size + 2.5
        return text(title, size, "Bold", spaceBefore=size * 0.7, spaceAfter=2, keepWithNext=True)

    def _chapter(self, title: str, said: str) -> list[Flowable]:
        return [self._heading(title), text(said, self.size)]

    def _note(self, cue: str, said: str) -> Flowable:
        return text(said, self.size, lead=f"{cue}:", spaceBefore=2.5)

    def _steps(self, steps: words.Instructions, first: int = 1) -> Flowable:
        rows: list[list[Cell]] = [
            [Figure(6, partial(_number, number)), text(said, self.size, lead=f"{cue}.")]
            for number, (cue, said) in enumerate(steps.items(), first)
        ]
        return table(rows, [8, None], ruled=False, top=True, padding=0.9)


def paint_outcomes(size: float, pen: Pen, area: Box) -> None:
    """Draw the table that settles a fight."""
    header, *lines = words.outcomes()
    rows = area.inset(0.3).rows(0.8, *[1] * len(lines))
    pen.frame(rows[0], 0, fill=TINT)
    for texts, row in zip((header, *lines), rows, strict=True):
        pen.underline(row, 0.15, SOFT)
        for said, cell in zip(texts, row.columns(1, 1.05, 1.05, 1.1), strict=True):
            bold = texts is header or cell.x == row.x
            pen.text(cell.inset(1, 0), said, size - 1, "Bold" if bold else "Regular")
    pen.frame(area.inset(0.3), 0.5, INK)


def _number(number: int, pen: Pen, area: Box) -> None:
    disc = area._replace(width=area.height).inset(0.3)
    pen.disc(disc, None, 0.4)
    pen.text(disc, str(number), 11, "Bold", "centre")


def _blank(label: str, pen: Pen, area: Box) -> None:
    pen.blank(area, label, 9)
