"""A player's card, laid out like the printed one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from domain.problems import Problem
from domain.siege.entries import BuyUpgrade
from domain.siege.rules.cards import WITHDRAWAL_BOXES, Card
from domain.siege.rules.ruleset import Ruleset, Side, Upgrade
from domain.teams.roster import Player, Team
from gui.core import style
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.field.play.paper_wins import upgrade_keys
from gui.widgets.basics import (
    Elided,
    column,
    empty,
    holder,
    label,
    on_click,
    row,
    set_tip,
    styled,
    tapped_once,
    unfocused,
)
from gui.widgets.icons import CENTRE, RIGHT, badge, glyph_stamp, paint_box, paint_text, smooth
from reports.words import terms
from reports.words.problems import explain
from reports.words.refusals import in_brief
from reports.words.theme import lackey
from resources import art
from resources.i18n import _


class BankStrip(QWidget):
    """The card's withdrawal boxes: stamped, and crossed out when spent."""

    def __init__(self) -> None:
        super().__init__()
        self._withdrawal, self._used, self._spent, self._stamped = 0, 0, 0, True
        self.setFixedHeight(px(44))

    def show_card(self, card: Card, withdrawal: int, withdrawals: int) -> None:
        # A full card is copied to a new one.
        used = (withdrawals - 1) % WITHDRAWAL_BOXES + 1 if withdrawals else 0
        face = withdrawal, used, max(0, used - card.money // withdrawal), card.stamped
        if face != (self._withdrawal, self._used, self._spent, self._stamped):
            self._withdrawal, self._used, self._spent, self._stamped = face
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = style.colours(), (self.width() - 1) / WITHDRAWAL_BOXES
        glyph, sharpness = art.glyph("check-decagram"), self.devicePixelRatio()
        stamped = glyph_stamp(glyph, px(22), colours.accent, sharpness)
        with smooth(self) as painter:
            for number in range(WITHDRAWAL_BOXES):
                box = QRectF(number * width + 0.5, 0.5, width, self.height() - 1)
                stamp = QRectF(box.center().x() - px(11), px(19), px(22), px(22))
                painter.setPen(QPen(QColor(colours.line), 1))
                painter.drawRect(box)
                is_paid = number < self._used
                if is_paid and (self._stamped or number < self._used - 1):
                    painter.drawPixmap(stamp.topLeft(), stamped)
                else:
                    painter.setPen(QPen(QColor(colours.line), 1, Qt.PenStyle.DashLine))
                    painter.drawEllipse(stamp)
                if number < self._spent:
                    painter.setPen(QPen(QColor(colours.ink), 2))
                    painter.drawLine(box.bottomLeft(), box.topRight())
                if is_paid:
                    box.setHeight(px(20))
                    amount = str(self._withdrawal)
                    paint_text(painter, box, amount, style.font(14, bold=True), colours.ink, CENTRE)


class UpgradeLine(QAbstractButton):
    """An upgrade on the card: held, to be bought with a tap, or with the reason why not."""

    def __init__(self, upgrade: Upgrade, key: str) -> None:
        super().__init__()
        tapped_once(unfocused(self)).setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._upgrade, self._key = upgrade, key
        self._held, self.why_not = False, ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(px(250), px(27))
        self.setMaximumHeight(px(44))

    def show_state(self, *, held: bool, objection: Problem | None) -> None:
        self._held, self.why_not = held, in_brief(objection) if objection and not held else ""
        key = _("Key: {key}").format(key=self._key) if self._key else ""
        set_tip(self, f"{explain(objection)} {key}" if objection else key)
        if (name := f"{terms.name_of(self._upgrade)}: {self._status()}") != self.accessibleName():
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, upgrade = style.colours(), self._upgrade
        ink = colours.soft if self.why_not else colours.ink
        name_width = max(px(96), self.width() * 0.3)
        figures = px(30) + name_width

        def cell(left: float, width: float) -> QRectF:
            return QRectF(left, 0, width, self.height())

        with smooth(self) as painter:
            is_offered = not (self._held or self.why_not)
            if self._held or is_offered or self.underMouse():
                box = cell(0.5, self.width() - 1).adjusted(0, 1.5, 0, -1.5)
                fill = colours.tint if self._held else colours.panel
                paint_box(painter, box, 5, fill, colours.accent if is_offered else colours.tint)
            glyph = art.glyph("check-bold" if self._held else upgrade.icon, art.UPGRADE_ICON)
            stamp = glyph_stamp(glyph, px(20), ink, self.devicePixelRatio())
            painter.drawPixmap(px(5), (self.height() - px(20)) // 2, stamp)
            font = style.font(15, bold=not self.why_not)
            paint_text(painter, cell(px(30), name_width), terms.name_of(upgrade), font, ink)
            paint_text(painter, cell(figures, px(26)), f"+{upgrade.bonus}", font, ink, RIGHT)
            status = cell(figures + px(36), self.width() - figures - px(38))
            tone = colours.soft if self.why_not else colours.accent
            paint_text(painter, status, self._status(), style.font(13, bold=is_offered), tone)

    def _status(self) -> str:
        price = self._upgrade.price
        if self._held:
            return _("held")
        if self.why_not:
            return f"{price} · {self.why_not}"
        return _("buy for {price}").format(price=price)


class CardView(QWidget):
    """A player's card. Its widgets are reused, as each letter typed may show another player."""

    def __init__(self, session: FieldSession, buy: Callable[[Upgrade], object]) -> None:
        super().__init__()
        self._session, self._buy = session, buy
        self.lines: dict[str, UpgradeLine] = {}
        self._team: Team | None = None
        self._rules: Ruleset | None = None
        self._sides: dict[Side, tuple[QWidget, dict[str, UpgradeLine]]] = {}
        self._badge, self._name, self._status = row(), Elided(role="title"), Elided()
        header = row(self._badge, (column(self._name, self._status, gap=0), 1), gap=APART)
        self.figures = {}
        for caption in (_("Strength"), _("Money"), _("Loot"), _("Wear")):
            figure = self.figures[caption] = label(role="title", align=CENTRE)
            header.addLayout(column(figure, label(caption, "small", align=CENTRE), gap=0))
        self._strip, self._upgrades = BankStrip(), column()
        self.setLayout(column(header, self._strip, (self._upgrades, 1), gap=TIGHT))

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
        for figure, text in zip(self.figures.values(), texts, strict=True):
            figure.setText(text)
        self._strip.show_card(card, state.rules.withdrawal, state.ledger.withdrawals[player.id])
        if team != self._team:
            self._team = team
            empty(self._badge)
            self._badge.addWidget(badge(team, 34))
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
        lines: dict[str, UpgradeLine] = {}
        for section in rules.sections(side):
            half = halves[len(lines) + len(section) / 2 > len(keys) / 2]
            half.addWidget(Elided(terms.section_title(rules, section[0]), "small"))
            for upgrade in section:
                lines[upgrade.id] = line = UpgradeLine(upgrade, keys[upgrade])
                half.addWidget(on_click(line, partial(self._buy, upgrade)), 100)
        for half in halves:
            half.addStretch(1)
        return holder(row(*((half, 1) for half in halves), gap=NEAR)), lines
