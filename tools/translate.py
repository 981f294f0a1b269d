"""Bring the catalogues in step with the code, and compile them.

    .venv/bin/python -m tools.translate

Run it after changing a text, fill in what it lists, and run it again.
"""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from resources import FOLDER
from resources.i18n import LANGUAGES

PACKAGES = ("gui", "reports", "domain")


def template() -> Catalog:
    found = Catalog()
    for package in PACKAGES:
        extracted = extract_from_dir(FOLDER.parent / package, keywords=DEFAULT_KEYWORDS)
        for file, _line, message, _comments, context in extracted:
            found.add(message, locations=[(f"{package}/{file}", 0)], context=context)
    return found


def po_file(language: str) -> Path:
    return FOLDER / "locale" / language / "LC_MESSAGES" / "suitors.po"


def catalogue(language: str) -> Catalog:
    with po_file(language).open("rb") as file:
        return read_po(file, language)


def compiled(messages: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, messages)
    return output.getvalue()


def untranslated(messages: Catalog) -> list[object]:
    def is_done(strings: object) -> bool:
        return all(strings) if isinstance(strings, tuple | list) else bool(strings)

    return [each.id for each in messages if each.id and (each.fuzzy or not is_done(each.string))]


def main() -> None:
    for language in LANGUAGES.keys() - {"en"}:
        messages = catalogue(language)
        messages.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with po_file(language).open("wb") as file:
            write_po(
                file, messages, 100, sort_by_file=True, ignore_obsolete=True, include_lineno=False
            )
        po_file(language).with_suffix(".mo").write_bytes(compiled(catalogue(language)))
        for message in untranslated(messages):
            print(f"{language}: {message!r}")


if __name__ == "__main__":
    main()
