"""The entries that say what an organizer means, where that takes knowing the rules."""

from domain.siege.entries import ChangeRules, Entry, Home, Siege
from domain.siege.referee.settings import tables_differ
from domain.siege.rules.ruleset import Ruleset


def changing_rules(old: Ruleset, new: Ruleset) -> list[Entry]:
    """No more than differs: points and house rules may change in play, and the tables may not."""
    if tables_differ(new, old):
        return [ChangeRules(ruleset=new)]
    points = None if new.points == old.points else new.points
    house_rules = None if new.house_rules == old.house_rules else new.house_rules
    return [] if new == old else [ChangeRules(points, house_rules)]


def visits_home(siege: Siege) -> list[Entry]:
    """Whoever defended is at their base when the siege ends, so each named one has come home."""
    defenders = [*(who for fight in siege.fights for who in fight.blockers), *siege.idle]
    return [Home(who, at=siege.at, after=siege.after) for who in defenders if isinstance(who, str)]
