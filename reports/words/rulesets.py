"""Where in a ruleset a mistake or a change is, by the names that the rules editor shows."""

from collections.abc import Iterator

from domain.problems import Problem
from domain.schema import Malformed
from domain.siege.rules.ruleset import Building, Ruleset, Upgrade
from domain.siege.rules.validation import RulesetPlace
from reports.words import terms
from reports.words.house_rules import HOUSE_RULES
from resources.i18n import N_, _, pgettext

SETTINGS = {
    "name": N_("Name of the ruleset"),
    "withdrawal": N_("A trip to the bank brings"),
    "max_attackers": N_("Most attackers in a siege"),
    **{f"house_rules.{rule}": row.caption for rule, row in HOUSE_RULES.items()},
    **{f"points.{source}": name for source, name in terms.POINT_NAMES.items()},
}
_ROWS = {
    "building": N_("Building {name} (row {row}): {mistake}"),
    "upgrade": N_("Upgrade {name} (row {row}): {mistake}"),
}
_MISSING = N_("“{field}” is not filled in (in a file, the key “{key}”).")


def column_titles() -> dict[str, str]:
    """The title of each key of a building or an upgrade."""
    return {
        "side": _("Side"),
        "name": pgettext("of a thing", "Name"),
        "price": _("Price"),
        "lives": _("Lives"),
        "starting": _("From the start"),
        "bonus": _("Bonus"),
        "building": _("Building"),
        "after": _("After"),
        "group": _("Group"),
        "rank": _("Rank"),
        "icon": _("Icon"),
    }


def placed(template: str, problem: Problem, place: RulesetPlace) -> str:
    captions = column_titles() if place.table else {key: _(said) for key, said in SETTINGS.items()}
    caption = captions.get(place.key) or captions.get(place.key.partition(".")[0])
    if problem.reason is Malformed.UNKNOWN_KEY:
        caption = None  # it can only be in a file, where it must be found as written
    elif problem.reason is Malformed.MISSING_KEY and caption:
        template = _MISSING
    field = caption or place.key or str(place)
    mistake = terms.filled(template, problem.details | {"field": field, "key": place.key})
    if not place.table:
        return mistake
    name = terms.translated(place.name) or "?"
    return _(_ROWS[place.table]).format(name=name, row=place.row, mistake=mistake)


def changed_values(was: Ruleset, now: Ruleset) -> list[tuple[str, str, str]]:
    """Each number that a fit can move and that differs: its name, what it was, and what it is."""

    def values(rules: Ruleset) -> Iterator[tuple[object, tuple[str, int | None]]]:
        limits = rules.house_rules.in_force()
        for rule, row in HOUSE_RULES.items():
            yield rule, (_(row.caption), limits.get(rule) if row.usual else None)
        for source, name in terms.POINT_NAMES.items():
            caption = _("{thing}: points").format(thing=_(name))
            yield source, (caption, getattr(rules.points, source))
        for building in rules.buildings:
            caption = _("{thing}: lives").format(thing=terms.name_of(building))
            yield (building.id, "lives"), (caption, building.lives)
        things: list[Building | Upgrade] = [*rules.buildings, *rules.upgrades]
        for thing in things:
            caption = _("{thing}: price").format(thing=terms.name_of(thing))
            yield (thing.id, type(thing)), (caption, thing.price)

    new = {key: value for key, (_caption, value) in values(now)}
    return [
        (caption, "–" if old is None else str(old), "–" if new[key] is None else str(new[key]))
        for key, (caption, old) in values(was)
        if new.get(key, old) != old
    ]
