"""A player's card, laid out like the printed one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from domain.problems import Problem
from domain.siege.entries import BuyUpgrade
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import Ruleset, Side, Upgrade
from domain.siege.state.roster import Player, Team
from gui.core import style
from gui.core.session import Session
from gui.core.style import APART, WIDE, px
from gui.play.card_editor import upgrade_keys
from gui.play.ledger.bank_strip import BankStrip
from gui.widgets.basics import (
    STRETCH,
    Elided,
    column,
    empty,
    label,
    row,
    set_tip,
    styled,
    unfocused,
)
from gui.widgets.icons import CENTRE, RIGHT, badge, paint_glyph, paint_text
from reports.words import terms
from reports.words.problems import explain
from reports.words.refusals import in_brief
from reports.words.theme import lackey
from resources import art
from resources.i18n import _


class UpgradeLine(QAbstractButton):
    def __init__(self, upgrade: Upgrade, key: str) -> None:
        super().__init__()
        unfocused(self)
        self._upgrade, self._key = upgrade, key
        self._held, self.why_not = False, ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_state(self, *, held: bool, objection: Problem | None) -> None:
        self._held, self.why_not = held, in_brief(objection) if objection and not held else ""
        set_tip(self, explain(objection) if objection else "")
        if (name := f"{terms.name_of(self._upgrade)}: {self._status()}") != self.accessibleName():
            self.setAccessibleName(name)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(250), px(34))

    def sizeHint(self) -> QSize:
        return QSize(px(330), px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, upgrade, height = style.colours(), self._upgrade, self.height()
        ink = colours.soft if self.why_not else colours.ink
        name_width = max(px(110), self.width() * 0.27)

        def cell(left: float, width: float) -> QRectF:
            return QRectF(left, 0, width, height)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.line))
            if self.underMouse():
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            if self._held:
                painter.fillRect(self.rect().adjusted(0, 1, 0, -1), QColor(colours.tint))
            if self._key:
                cap = QRectF(px(3), px(5), px(21), height - px(10))
                painter.drawRoundedRect(cap, px(4), px(4))
                paint_text(painter, cap, self._key, style.font(12, bold=True), colours.ink, CENTRE)
            paint_glyph(
                painter, cell(px(30), px(22)), art.glyph(upgrade.icon, art.UPGRADE_ICON), ink
            )
            x = px(58) + name_width
            paint_text(
                painter,
                cell(px(58), name_width),
                terms.name_of(upgrade),
                style.font(16, bold=not self.why_not),
                ink,
            )
            paint_text(painter, cell(x, px(32)), str(upgrade.price), style.font(15), ink, RIGHT)
            paint_text(
                painter,
                cell(x + px(32), px(30)),
                f"+{upgrade.bonus}",
                style.font(15, bold=True),
                ink,
                RIGHT,
            )
            box = "checkbox-marked" if self._held else "checkbox-blank-outline"
            paint_glyph(painter, cell(x + px(68), px(22)), art.glyph(box), ink)
            tone = colours.soft if self.why_not else colours.accent
            paint_text(
                painter,
                cell(x + px(96), self.width() - x - px(96)),
                self._status(),
                style.font(14),
                tone,
            )

    def _status(self) -> str:
        return _("held") if self._held else self.why_not or _("can be bought")


class CardView(QWidget):
    """Its widgets stay from player to player, as each letter typed may show another."""

    def __init__(self, session: Session, buy: Callable[[Upgrade], object]) -> None:
        super().__init__()
        self._session, self._buy = session, buy
        self.lines: dict[str, UpgradeLine] = {}
        self._team: Team | None = None
        self._rules: Ruleset | None = None
        self._sides: dict[Side, tuple[QWidget, dict[str, UpgradeLine]]] = {}
        self._badge, self._name, self._status = row(), Elided(role="title"), Elided()
        header = row(self._badge, (column(self._name, self._status, gap=0), 1), gap=WIDE)
        self._figures = {}
        for caption in (_("Strength"), _("Money"), _("Loot"), _("Wear")):
            self._figures[caption], words = label(role="clock"), label(caption, "small")
            for each in (self._figures[caption], words):
                each.setAlignment(CENTRE)
            header.addLayout(column(self._figures[caption], words, gap=0))
        self._strip, self._upgrades = BankStrip(), column()
        self.setLayout(column(header, self._strip, (self._upgrades, 1), gap=APART))

    @property
    def figures(self) -> dict[str, str]:
        return {caption: figure.text() for caption, figure in self._figures.items()}

    def show_player(self, player: Player) -> None:
        session, state = self._session, self._session.state
        team, held = state.roster.teams[player.team], state.ledger.cards.get(player.id)
        card = held or Card()
        highest = card.highest(state.rules)
        rank = terms.name_of(highest) if highest and highest.rank else lackey(state)
        stamp = _("stamped") if card.stamped else _("not stamped")
        status = f"{team.name} · {rank} · {stamp}" if held else _("No card: must go home for one")
        self._name.setText(player.name)
        styled(self._status, "soft" if held else "strong").setText(status)
        strength, money, wear = (
            str(n) if held else "–" for n in (card.strength(state.rules), card.money, card.wear)
        )
        texts = strength, money, str(state.ledger.loot[player.id]), wear
        for figure, text in zip(self._figures.values(), texts, strict=True):
            figure.setText(text)
        self._strip.show_card(card, state.rules.withdrawal, state.ledger.withdrawals[player.id])
        if team != self._team:
            self._team = team
            empty(self._badge)
            self._badge.addWidget(badge(team, 44))
        self._show_side(team.side)
        for id, line in self.lines.items():
            objection = session.objection(BuyUpgrade(player.name, id))
            line.show_state(held=id in card.upgrades, objection=objection)

    def _show_side(self, side: Side) -> None:
        if (rules := self._session.state.rules) != self._rules:
            self._rules, self._sides = rules, {}
            empty(self._upgrades)
        if side not in self._sides:
            self._sides[side] = self._listed(rules, side)
            self._upgrades.addWidget(self._sides[side][0])
        for other, (listing, _lines) in self._sides.items():
            listing.setVisible(other == side)
        self.lines = self._sides[side][1]

    def _listed(self, rules: Ruleset, side: Side) -> tuple[QWidget, dict[str, UpgradeLine]]:
        keys, halves = upgrade_keys(rules, side), (column(gap=0), column(gap=0))
        listing, lines = QWidget(), dict[str, UpgradeLine]()
        for section in rules.sections(side):
            half = halves[len(lines) + len(section) / 2 > len(keys) / 2]
            half.addWidget(label(terms.section_title(rules, section[0]), "strong"))
            for upgrade in section:
                lines[upgrade.id] = line = UpgradeLine(upgrade, keys[upgrade])
                line.clicked.connect(partial(self._clicked, upgrade))
                half.addWidget(line)
            half.addSpacing(px(APART))
        listing.setLayout(row(*((column(half, STRETCH), 1) for half in halves), gap=WIDE))
        return listing, lines

    def _clicked(self, upgrade: Upgrade, _checked: bool = False) -> None:
        self._buy(upgrade)
