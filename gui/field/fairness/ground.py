"""The dialog in which the paced sites of the bases are given: a sketch, and each one's distance."""

from cmath import phase
from collections.abc import Callable
from math import degrees

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from domain.ground import FARTHEST, NEAREST, Ground, Site, bearings_of, laid_out, paced, with_flags
from domain.siege.entries import Setup
from domain.teams.editing import present
from domain.teams.entries import RosterEntry
from domain.teams.roster import Roster, Team
from gui.core import style
from gui.core.field_session import FieldSession
from gui.core.style import APART, TIGHT, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    check_box,
    column,
    label,
    named,
    panel,
    row,
    scrolling,
    show_message,
)
from gui.widgets.fields import NumberField
from gui.widgets.form import Form
from gui.widgets.icons import badge, badge_size, paint_badge, paint_glyph, smooth
from reports.words import ground as words
from resources import art
from resources.i18n import _

TURN = 5  # degrees: nobody knows a base's side any better
BADGE = 26


class Sketch(QWidget):
    """The bank and the bases, seen from above. A base is dragged round the bank to its side."""

    turned = Signal(int, int)  # which base, and its new bearing

    def __init__(self, teams: list[Team]) -> None:
        super().__init__()
        self._teams, self._held = teams, -1
        self._sites: list[Site] = []
        self.setMinimumSize(px(300), px(260))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        named(self, _("Sketch of the ground"))

    def show_sites(self, sites: list[Site]) -> None:
        self._sites = sites
        self.update()

    def bases(self) -> list[QPointF]:
        radius = min(self.width(), self.height()) / 2 - px(BADGE + 18)
        return [self._bank + QPointF(at.real, at.imag) * radius for at in laid_out(self._sites)]

    @property
    def _bank(self) -> QPointF:
        return QRectF(self.rect()).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, bases = style.colours(), self.bases()
        with smooth(self) as painter:
            painter.setPen(QPen(QColor(colours.soft), 1, Qt.PenStyle.DashLine))
            for base in bases:
                painter.drawLine(self._bank, base)
            painter.fillRect(bank := _around(self._bank, px(30), px(30)), QColor(colours.panel))
            paint_glyph(painter, bank, art.glyph("bank"), colours.ink)
            size = badge_size(BADGE)
            for team, site, base in zip(self._teams, self._sites, bases, strict=True):
                paint_badge(painter, _around(base, size.width(), size.height()), team)
                if site.flag:
                    way = base - self._bank
                    flag = base + way * (px(BADGE + 8) / abs(complex(way.x(), way.y())))
                    area = _around(flag, px(20), px(20))
                    paint_glyph(painter, area, art.glyph("flag-variant"), colours.ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        apart = [(base - event.position()).manhattanLength() for base in self.bases()]
        self._held = apart.index(min(apart)) if min(apart) < px(2 * BADGE) else -1

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held >= 0:
            way = event.position() - self._bank
            bearing = degrees(phase(complex(way.x(), way.y()))) + 90
            self.turned.emit(self._held, round(bearing / TURN) * TURN % 360)


def _around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def ask_for_ground(parent: QWidget, session: FieldSession) -> None:
    def use(ground: Ground, naming: list[RosterEntry]) -> None:
        session.record([Setup(ground=ground), *naming])

    GroundForm(parent, session.state.ground, session.state.roster, use).ask()


class GroundForm(Form):
    """Asks where each team's base stands, and says which site is favoured and how to cure that.

    `use` gets the ground, and the entries that give each team's site a name.
    """

    def __init__(
        self,
        parent: QWidget,
        ground: Ground,
        roster: Roster,
        use: Callable[[Ground, list[RosterEntry]], object],
    ) -> None:
        self._roster, self._use = roster, use
        teams, given = list(roster.teams.values()), list(ground.sites_of(roster).values())
        self._sites = [Site(s.metres, b) for s, b in zip(given, bearings_of(given), strict=True)]
        self.sketch, self.advice = Sketch(teams), label(wrap=True)
        self.metres = [NumberField(t.name, s.metres) for t, s in zip(teams, given, strict=True)]
        self.flags = check_box(_("Even out the ways with flags"))
        self.flags.setChecked(not ground.sites or any(site.flag for site in given))
        rows = (
            row(badge(team), (Elided(team.name), 1), Elided(team.site or "", "small"), field)
            for team, field in zip(teams, self.metres, strict=True)
        )
        listed = column(*rows, row(self.flags, STRETCH), self.advice, STRETCH, gap=TIGHT)
        drag = label(_("Drag the bases round the bank until they match your ground."), "soft")
        pace = label(_("Metres from the bank, along the path"), "soft")
        left, right = column(drag, (panel(column(self.sketch)), 1)), column(pace, scrolling(listed))
        body, verb = row((left, 1), (right, 1), gap=APART), _("Use this ground")
        super().__init__(parent, _("The ground"), body, verb, self._take, large=True)
        if ground.sites:
            forget = button(_("Take all bases as equally far"), lambda: self._forget(ground))
            self.buttons.insertWidget(0, forget)
        for field in self.metres:
            field.textChanged.connect(self._show)
        self.flags.toggled.connect(self._show)
        self.sketch.turned.connect(self._turn)
        self._show()
        opened = self._shown
        self.has_changes = lambda: self._shown != opened

    def _turn(self, base: int, bearing: int) -> None:
        self._sites[base] = replace(self._sites[base], bearing=bearing)
        self._show()

    def _show(self) -> None:
        for at, field in enumerate(self.metres):
            if NEAREST <= (metres := field.understood() or 0) <= FARTHEST:
                self._sites[at] = replace(self._sites[at], metres=metres)
        self._shown = with_flags(self._sites) if self.flags.isChecked() else self._sites[:]
        self.sketch.show_sites(self._shown)
        ground, roster = Ground(sites=tuple(self._shown)), present(self._roster)
        even = _(
            "The ways to the bank are equally long, so any site will do for the host. "
            "A team that is further from the host may get more points."
        )
        cures = list(words.cures(ground, roster))
        said = [words.flag_rule(ground, roster), "\n".join(cures) or even]
        show_message(self.advice, "\n\n".join(filter(None, said)), "warning" if cures else "done")

    def _take(self) -> None:
        for field in self.metres:
            field.required_number(NEAREST, FARTHEST)
        self._use(*paced(self._roster, self._shown, words.site_names()))

    def _forget(self, ground: Ground) -> None:
        self._submit = lambda: self._use(Ground(ground.metres), [])
        self.accept()
