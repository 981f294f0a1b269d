"""Rulesets as TOML."""

import re
import tomllib
from pathlib import Path

from domain.files.encodings import encoding_of
from domain.files.faults import Fault, faults_of
from domain.problems import Problem
from domain.shapes import Malformed, shaped
from domain.siege.mistakes import mistakes
from domain.siege.ruleset import Ruleset
from resources import STANDARD_RULES

MAX_BYTES = 1_000_000


def read_ruleset(path: Path = STANDARD_RULES) -> Ruleset:
    with faults_of(path), path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Problem(Fault.TOO_BIG, path=path, limit=MAX_BYTES // 1000)
    try:
        rules = shaped(_parsed(content), Ruleset)
    except Problem as problem:
        raise Problem(Fault.BAD_RULESET, path=path, problems=[problem]) from problem
    if found := list(mistakes(rules)):
        raise Problem(Fault.BAD_RULESET, path=path, problems=found)
    return rules


def _parsed(content: bytes) -> object:
    try:
        text = re.sub(r"\r\n?", "\n", content.decode(encoding_of(content)))
        return tomllib.loads(text)
    except UnicodeError as error:
        raise Problem(Malformed.NOT_UTF8) from error
    except RecursionError as error:
        raise Problem(Malformed.TOO_DEEP) from error
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise Problem(Malformed.NOT_TOML, line=line, cause=str(error).split(" (at ")[0]) from error
