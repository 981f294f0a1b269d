"""Checking the users' own texts before they go on paper."""

from domain.problems import Problem
from domain.siege.state import State
from reports.paper.fonts import missing_letters
from reports.words import terms
from reports.words.theme import theme_of, words_of


def lacking_letters(state: State, *, names: bool) -> Problem | None:
    """A warning if the typeface lacks a letter of any text that somebody typed."""
    rules, roster = state.rules, state.roster
    texts = [state.title or "", terms.name_of(rules), *map(terms.translated, rules.groups.values())]
    texts += [terms.name_of(building) for building in rules.buildings]
    texts += [text for each in rules.upgrades for text in (terms.name_of(each), each.group or "")]
    texts += [text for t in roster.teams.values() for text in (t.name, t.letter, t.site or "")]
    texts += words_of(theme_of(state))
    texts += [adjusted.reason for _entry, adjusted in state.field.adjustments]
    texts += [player.name for player in roster.players.values()] if names else []
    return missing_letters(texts)
