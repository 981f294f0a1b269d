"""The log: JSON Lines, one entry a line. An exported one's first line also has its tables."""

import io
import json
import re
from collections.abc import Iterator

import msgspec

from domain.files import older_forms
from domain.problems import Problem
from domain.schema import Malformed, convert, unique_keys
from domain.siege.entries import Entry, entry_from
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Ruleset
from domain.siege.rules.validation import mistakes

MAX_LINE = 1_000_000
MAX_VALUES = 50_000
TABLES = "tables"  # a key of the line and not of its entry: the ruleset that the game began with


def numbered_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each as soon as it has arrived."""
    # A bad byte must spoil its own line only: keep it, for `parse` to refuse.
    encoding = json.detect_encoding(stream.peek(4))
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(stream, encoding, errors) as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
            rest = line
            while rest and not rest.endswith("\n") and len(rest) > MAX_LINE:
                rest = text.readline(MAX_LINE + 1)
            # Files joined end to end bring their byte-order marks along.
            if len(line) > MAX_LINE or (line := line.removeprefix("\ufeff").strip()):
                yield number, line


def parse(line: str) -> Entry:
    return parse_with_tables(line)[0]


def parse_with_tables(line: str) -> tuple[Entry, Ruleset | None]:
    if len(line) > MAX_LINE:
        raise Problem(Malformed.LINE_TOO_LONG, limit=MAX_LINE)
    if line.count(",") > MAX_VALUES:
        raise Problem(Malformed.TOO_MANY_VALUES, limit=MAX_VALUES)
    if re.search("[\udc80-\udcff]", line):
        raise Problem(Malformed.NOT_UTF8)
    try:
        data = json.loads(line, object_pairs_hook=unique_keys)
        tables = _tables(data.pop(TABLES)) if isinstance(data, dict) and TABLES in data else None
        return entry_from(older_forms.entry(data)), tables
    except RecursionError as error:
        raise Problem(Malformed.TOO_DEEP) from error
    except ValueError as error:
        raise Problem(Malformed.NOT_JSON, column=getattr(error, "colno", 1)) from error


def exported(game: Game) -> bytes:
    """The game's whole log."""
    tables = game.state.first_rules
    return b"".join(line_of(each, None if at else tables) for at, each in enumerate(game.journal))


def line_of(record: Record, tables: Ruleset | None = None) -> bytes:
    entry = record.exported()
    line = msgspec.to_builtins(entry) | {TABLES: tables} if tables else entry
    return msgspec.json.format(msgspec.json.encode(line), indent=0) + b"\n"


def _tables(data: object) -> Ruleset:
    rules = convert(data, Ruleset, TABLES)
    if mistake := next(mistakes(rules), None):
        raise mistake
    return rules
