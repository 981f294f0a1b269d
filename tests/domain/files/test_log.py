import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.files import log
from domain.problems import Problem
from reports.words.problems import explain
from tests.support import Match

TEAM = '{"do": "team", "team": "Lišky"}'


def lines(content):
    return list(log.numbered_lines(io.BufferedReader(io.BytesIO(content))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_log_reads_the_same_however_it_was_saved(encoding, newline):
    content = newline.join([TEAM, "", "  ", TEAM]).encode(encoding)
    assert lines(content) == [(1, TEAM), (4, TEAM)]


def test_a_bad_byte_or_an_endless_line_spoils_only_itself():
    content = b"\n".join([TEAM.encode("cp1250"), b"x" * 2_500_000, TEAM.encode()])
    (_, first), (_, second), third = lines(content)
    assert third == (3, TEAM)
    for line, cause in ((first, "not in UTF-8"), (second, "longer than")):
        with pytest.raises(Problem) as refused:
            log.parse(line)
        assert cause in explain(refused.value)


def test_names_are_tidied():
    assert log.parse('{"do": "team", "team": " Lis\\u030cky\\u00a0 "}').team == "Lišky"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{nope", "not valid JSON (column 2)"),
        ("[1]", "must be a JSON object"),
        ("{}", "“do” is missing"),
        ('{"do": "dance"}', "“do” cannot be 'dance'"),
        ('{"do": "team"}', "“team” is missing"),
        ('{"do": "team", "team": " "}', "“team” must not be empty"),
        ('{"do": "team", "team": 1}', "“team” must be text"),
        ('{"do": "team", "team": "a", "team": "b"}', "“team” appears twice"),
        ('{"do": "team", "team": "a", "host": "yes"}', "“host” must be true or false"),
        ('{"do": "team", "team": "a\\u0000"}', "“team” holds a control character"),
        ('{"do": "team", "team": "\\ud800"}', "“team” holds a control character"),
        ('{"do": "team", "team": "a", "at": -1}', "“at” must be at least 0"),
        ('{"do": "team", "team": "a", "at": NaN}', "“at” must be"),
        ('{"do": "team", "team": "a", "colour": "red"}', "“colour” has the wrong form"),
        ('{"do": "team", "team": "' + "a" * 101 + '"}', "“team” is too long; the limit is 100"),
        ('{"do": "tally", "team": "a", "captured": 1.5}', "“captured” must be a whole number"),
        ('{"do": "tally", "team": "a", "captured": true}', "“captured” must be a whole number"),
        ('{"do": "tally", "team": "a", "captured": 10000000}', "must be at most 1000000"),
        ('{"do": "duel", "players": ["a"]}', "“players” must list exactly 2"),
        ('{"do": "siege", "base": "a", "fights": {}}', "“fights” must be a list"),
        (
            '{"do": "siege", "base": "a", "fights": [{"attacker": "b", "blokers": []}]}',
            "Unknown key “fights[1].blokers”",
        ),
        ('{"a": ' + "[" * 50 + "]" * 50 + "}", "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:40],
)
def test_a_malformed_line_is_refused_in_words_that_name_the_field(line, words):
    with pytest.raises(Problem) as refused:
        log.parse(line)
    assert words in explain(refused.value)


KEYS = "team player base fights attacker blockers strength hits at id entry verdict fact players"
WORDS = "team siege boxes void card duel Red Blue Bob house tallied e1"
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(WORDS.split()),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(
    st.sampled_from(WORDS.split()[:6]),
    st.dictionaries(st.sampled_from(KEYS.split()), values, max_size=4),
)
def test_any_line_gets_a_result_or_a_message(kind, keys):
    match = Match.usual()
    try:
        outcome = match.game.record([log.parse(json.dumps({"do": kind} | keys))])
    except Problem as refusal:
        outcome = explain(refusal)
    assert outcome
