"""The game's things and quantities by name."""

from collections.abc import Iterable, Sequence

from domain.place_points import Ties
from domain.references import Label
from domain.siege.facts import HouseRuleBroken
from domain.siege.rules.ruleset import Building, HouseRules, Ruleset, Side, Upgrade
from reports.words.house_rules import HOUSE_RULES
from resources.i18n import N_, _, decimal, language, ngettext

TEAM_NAMES = (
    N_("Red"),
    N_("Blue"),
    N_("Green"),
    N_("Yellow"),
    N_("Purple"),
    N_("Orange"),
    N_("Teal"),
    N_("Brown"),
)
USUAL_TEAMS = 4
SYMBOL_NAMES = {
    "circle": N_("Circle"),
    "triangle": N_("Triangle"),
    "square": N_("Square"),
    "star": N_("Star"),
    "diamond": N_("Diamond"),
    "heart": N_("Heart"),
    "moon": N_("Moon"),
    "cross": N_("Cross"),
}
POINT_NAMES = {
    "hit": N_("Hits on the other side's buildings"),
    "house_hit": N_("Extra for hits on the main building"),
    "raider_card": N_("Cards captured by raiders"),
    "solo": N_("Buildings razed alone"),
    "life": N_("Undamaged lives"),
    "host_card": N_("Cards captured by the host"),
    "intact": N_("Untouched buildings"),
}
TIES = {
    "higher": N_("all get the higher place's points"),
    "average": N_("all get the average"),
    "lower": N_("all get the lower place's points"),
}
_PLACES = (N_("1st place"), N_("2nd place"), N_("3rd place"))
_GROUPS = {"weapon": N_("Weapon"), "horse": N_("Horse"), "gear": N_("Gear")}


def translated(label: Label) -> str:
    if isinstance(label, str):
        return label
    return label.get(language()) or label.get("en") or next(iter(label.values()))


def name_of(thing: Building | Upgrade | Ruleset) -> str:
    return translated(thing.name)


def names_of(things: Iterable[Building | Upgrade]) -> str:
    return ", ".join(map(name_of, things))


def copy_name(building: Building, number: int) -> str:
    if number == 1:
        return name_of(building)
    return _("{building} no. {number}").format(building=name_of(building), number=number)


def side_name(side: Side) -> str:
    """The rules' own word for a side. For a game's, see `reports.words.theme`."""
    return _("Host") if side == "host" else _("Raiders")


def section_title(rules: Ruleset, first: Upgrade) -> str:
    """The heading over one of `Ruleset.sections`."""
    if first.group is None:
        return _("Ranks") if first.rank else _("Other")
    if first.group in rules.groups:
        group = translated(rules.groups[first.group])
    else:
        group = _(_GROUPS[first.group]) if first.group in _GROUPS else first.group
    return _("{group} (one per player)").format(group=group)


def house_rule(rule: str, limit: int) -> str:
    return _(HOUSE_RULES[rule].rule).format(limit=limit)


def house_rules_in_full(house: HouseRules) -> list[str]:
    """Each house rule that is on, in whole sentences and with all that a player must know."""
    said = []
    for rule, limit in house.in_force().items():
        clause, detail = house_rule(rule, limit), HOUSE_RULES[rule].detail
        said.append(f"{clause[0].upper()}{clause[1:]}. {detail and _(detail)}".strip())
    return said


def house_rules_sentence(house: HouseRules) -> str:
    """The house rules in force as one sentence, or nothing if there are none."""
    in_force = [house_rule(rule, limit) for rule, limit in house.in_force().items()]
    return _("House rules: {rules}.").format(rules="; ".join(in_force)) if in_force else ""


def camp_scale_sentence(points: Iterable[int], ties: Ties) -> str:
    said = _("Camp points by place: {scale}. Equal scores: {ties}.")
    return said.format(scale=", ".join(map(str, points)), ties=_(TIES[ties]))


def clock_time(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def listing(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{some} and {last}").format(some=", ".join(items[:-1]), last=items[-1])


def place(number: int) -> str:
    if number <= len(_PLACES):
        return _(_PLACES[number - 1])
    return (_("{n}th place") if number < 21 else _("Place {n}")).format(n=number)


def numbered_player(number: int) -> str:
    return _("Player {number}").format(number=number)


def figure(number: float) -> str:
    written = str(number) if isinstance(number, int) else decimal(round(number, 1))
    return written.replace("-", "−")


def points(number: int) -> str:
    return ngettext("{n} point", "{n} points", number).format(n=figure(number))


def cards(number: int) -> str:
    return ngettext("{n} card", "{n} cards", number).format(n=number)


def hits(number: int) -> str:
    return ngettext("{n} hit", "{n} hits", number).format(n=number)


def lives(number: int) -> str:
    return ngettext("{n} life", "{n} lives", number).format(n=number)


def filled(template: str, details: dict[str, object]) -> str:
    """A translated template with the game's things put in by name."""

    def worded(detail: object) -> object:
        if isinstance(detail, Building | Upgrade):
            return name_of(detail)
        if isinstance(detail, HouseRuleBroken):
            return house_rule(detail.rule, detail.limit)
        return detail

    return _(template).format_map({key: worded(detail) for key, detail in details.items()})
