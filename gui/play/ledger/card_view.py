"""A player's card, laid out like the printed one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from domain.problems import Problem
from domain.siege.cards import Card
from domain.siege.entries import BuyUpgrade
from domain.siege.ruleset import Upgrade
from domain.siege.state.roster import Player
from gui import theme
from gui.play.card_editor import upgrade_keys
from gui.play.ledger.bank_strip import BankStrip
from gui.session import Session
from gui.theme import APART, WIDE, px
from gui.widgets.basics import STRETCH, Elided, column, empty, label, row, set_tip, unfocused
from gui.widgets.icons import CENTRE, RIGHT, badge, paint_glyph, paint_text
from reports.words import terms
from reports.words.problems import explain
from reports.words.refusals import in_brief
from resources import art
from resources.i18n import _


class UpgradeLine(QAbstractButton):
    def __init__(
        self, upgrade: Upgrade, key: str, *, held: bool, objection: Problem | None
    ) -> None:
        super().__init__()
        unfocused(self)
        self._upgrade, self._key, self._held = upgrade, key, held
        self.why_not = in_brief(objection) if objection and not held else ""
        self.setAccessibleName(f"{terms.name_of(upgrade)}: {self._status()}")
        set_tip(self, explain(objection) if objection else "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(250), px(34))

    def sizeHint(self) -> QSize:
        return QSize(px(330), px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, upgrade, height = theme.colours(), self._upgrade, self.height()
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
                paint_text(painter, cap, self._key, theme.font(12, bold=True), colours.ink, CENTRE)
            paint_glyph(
                painter, cell(px(30), px(22)), art.glyph(upgrade.icon, art.UPGRADE_ICON), ink
            )
            x = px(58) + name_width
            paint_text(
                painter,
                cell(px(58), name_width),
                terms.name_of(upgrade),
                theme.font(16, bold=not self.why_not),
                ink,
            )
            paint_text(painter, cell(x, px(32)), str(upgrade.price), theme.font(15), ink, RIGHT)
            paint_text(
                painter,
                cell(x + px(32), px(30)),
                f"+{upgrade.bonus}",
                theme.font(15, bold=True),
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
                theme.font(14),
                tone,
            )

    def _status(self) -> str:
        return _("held") if self._held else self.why_not or _("can be bought")


class CardView(QWidget):
    def __init__(self, session: Session, buy: Callable[[Upgrade], object]) -> None:
        super().__init__()
        self._session, self._buy = session, buy
        self.lines: dict[str, UpgradeLine] = {}
        self.figures: dict[str, str] = {}
        self._face = column(gap=APART)
        self.setLayout(self._face)

    def show_player(self, player: Player) -> None:
        state = self._session.state
        team, held = state.roster.teams[player.team], state.ledger.cards.get(player.id)
        card = held or Card()
        highest = card.highest(state.rules)
        rank = terms.name_of(highest) if highest and highest.rank else _("Lackey")
        stamp = _("stamped") if card.stamped else _("not stamped")
        self.figures = {
            _("Strength"): str(card.strength(state.rules)) if held else "–",
            _("Money"): str(card.money) if held else "–",
            _("Loot"): str(state.ledger.loot[player.id]),
            _("Wear"): str(card.wear) if held else "–",
        }
        empty(self._face)
        status = f"{team.name} · {rank} · {stamp}" if held else _("No card: must go home for one")
        names = column(
            Elided(player.name, "title"), Elided(status, "soft" if held else "strong"), gap=0
        )
        header = row(badge(team, 44), (names, 1), gap=WIDE)
        for caption, figure in self.figures.items():
            value, words = label(figure, "clock"), label(caption, "small")
            value.setAlignment(CENTRE)
            words.setAlignment(CENTRE)
            header.addLayout(column(value, words, gap=0))
        self._face.addLayout(header)
        self._face.addWidget(
            BankStrip(card, state.rules.withdrawal, state.ledger.withdrawals[player.id])
        )
        self._face.addLayout(self._upgrades(player, card), 1)

    def _upgrades(self, player: Player, card: Card) -> QHBoxLayout:
        session, rules = self._session, self._session.state.rules
        side = session.state.roster.teams[player.team].side
        keys, self.lines = upgrade_keys(rules, side), {}
        halves = column(gap=0), column(gap=0)
        for section in rules.sections(side):
            half = halves[len(self.lines) + len(section) / 2 > len(keys) / 2]
            half.addWidget(label(terms.section_title(rules, section[0]), "strong"))
            for upgrade in section:
                objection = session.game.objection(
                    session.timed(BuyUpgrade(player.name, upgrade.id))
                )
                line = UpgradeLine(
                    upgrade, keys[upgrade], held=upgrade.id in card.upgrades, objection=objection
                )
                line.clicked.connect(partial(self._clicked, upgrade))
                self.lines[upgrade.id] = line
                half.addWidget(line)
            half.addSpacing(px(APART))
        return row(*((column(half, STRETCH), 1) for half in halves), gap=WIDE)

    def _clicked(self, upgrade: Upgrade, _checked: bool = False) -> None:
        self._buy(upgrade)
