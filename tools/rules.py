"""Write the rulebook and the tables that the console starts from into the docs, in every language.

.venv/bin/python -m tools.rules
"""

import re
from collections.abc import Iterator
from pathlib import Path

from domain.files.ruleset_file import read_ruleset
from domain.siege.rules.ruleset import Ruleset
from reports.words import rulebook
from reports.words.house_rules import HOUSE_RULES
from resources import FOLDER
from resources.i18n import LANGUAGES, _, pgettext, speaking

# What stands before and after a page's two comments is written by hand.
_PAGE = re.compile(r"(.*?-->\n).*(<!--.*)", re.DOTALL)


def page_of(language: str) -> Path:
    return FOLDER.parent / "docs" / ("rules.md" if language == "en" else f"rules.{language}.md")


def up_to_date(language: str) -> str:
    parts = _PAGE.fullmatch(page_of(language).read_text(encoding="utf-8"))
    if not parts:
        raise SystemExit(f"{page_of(language).name} needs two comments to write between.")
    with speaking(language):
        return "\n".join([parts[1], *_lines(read_ruleset()), parts[2]])


def _lines(rules: Ruleset) -> Iterator[str]:
    for title, paragraphs in rulebook.chapters(rules, None):
        yield f"## {title}\n"
        for number, text, ruling in paragraphs:
            yield f"{number} {text} *{ruling}*" if ruling else f"{number} {text}"
        yield ""
    yield f"## {_('Tables')}\n"
    for title, (head, *rows) in (*rulebook.tables(rules, None), _house_rules()):
        yield f"### {title}\n"
        yield from (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
        yield ""


def _house_rules() -> tuple[str, list[list[str]]]:
    rows = [
        [f"**{_(about.caption)}** (`{rule}`)", _(about.rule).format(limit="N"), _(about.stops)]
        for rule, about in HOUSE_RULES.items()
    ]
    return _("House rules"), [
        [pgettext("of a thing", "Name"), _("Rules"), ""],
        *rows,
    ]


if __name__ == "__main__":
    for code in LANGUAGES:
        page_of(code).write_text(up_to_date(code), encoding="utf-8", newline="\n")
