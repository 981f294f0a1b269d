"""Rulesets as TOML."""

import json
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from domain.files.faults import Fault, read_at_most
from domain.files.saving import save
from domain.problems import Problem
from domain.schema import Malformed, Schema, convert
from domain.siege.facts import Handicap
from domain.siege.rules.ruleset import Ruleset
from domain.siege.rules.validation import review
from resources import OLD_TABLES, STANDARD_RULES

MAX_BYTES = 250_000
MAX_DOTS = 50  # in a line; tomllib's memory grows with the square of a dotted key's length
MOST_TOLD = 10
HANDICAPS = "handicaps"  # a key of the file and not of the rules: a game keeps them by team


class _Beside(Schema, frozen=True):
    """What a file may hold beside the rules."""

    handicaps: tuple[Handicap, ...]


def read_ruleset(path: Path = STANDARD_RULES) -> Ruleset:
    rules, problems = review(read_tables(path))
    if problems or not rules:
        raise Problem(Fault.BAD_RULESET, path=path, problems=problems[:MOST_TOLD])
    return rules


@cache
def shipped_rules() -> Ruleset:
    return read_ruleset()


def find_ruleset(name_or_path: str) -> Ruleset:
    """A preset of 0.1 by its name, or else the ruleset in that file."""
    presets = {path.stem: path for path in OLD_TABLES.glob("*.toml")}
    return read_ruleset(presets.get(name_or_path, Path(name_or_path)))


def read_tables(path: Path) -> dict[str, Any]:
    """A ruleset file as parsed, mistakes and all."""
    return {key: value for key, value in _parsed(path).items() if key != HANDICAPS}


def read_handicaps(path: Path) -> tuple[int, ...]:
    """The handicaps that a fit chose with these rules, the host's first. There may be none."""
    listed = _parsed(path).get(HANDICAPS, [])
    try:
        return convert({HANDICAPS: listed}, _Beside).handicaps
    except Problem as problem:
        raise Problem(Fault.BAD_RULESET, path=path, problems=[problem]) from problem


def _parsed(path: Path) -> dict[str, Any]:
    content = read_at_most(path, MAX_BYTES)
    try:
        return parse_toml(content)
    except Problem as problem:
        raise Problem(Fault.BAD_RULESET, path=path, problems=[problem]) from problem


def write_ruleset(path: Path, rules: Ruleset, handicaps: Sequence[int] = ()) -> None:
    import tomli_w

    beside = {HANDICAPS: handicaps} if any(handicaps) else {}
    save(path, tomli_w.dumps(tables_of(rules) | beside).encode())


def tables_of(rules: Ruleset) -> dict[str, Any]:
    """The ruleset as if parsed."""
    return dict(msgspec.json.decode(msgspec.json.encode(rules)))


def parse_toml(content: bytes) -> dict[str, Any]:
    try:
        text = re.sub(r"\r\n?", "\n", content.decode(json.detect_encoding(content)))
        lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
        if any(len(re.findall(r"\.[^.]", line)) > MAX_DOTS for line in lines):
            raise Problem(Malformed.TOO_DEEP)
        return tomllib.loads(text)
    except UnicodeError as error:
        raise Problem(Malformed.NOT_UTF8) from error
    except RecursionError as error:
        raise Problem(Malformed.TOO_DEEP) from error
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise Problem(Malformed.NOT_TOML, line=line, cause=str(error).split(" (at ")[0]) from error
