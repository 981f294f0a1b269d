"""One gettext catalogue for screen, paper and command line."""

import gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from resources import FOLDER

LANGUAGES = {"cs": "Čeština", "en": "English"}

# Per thread, so that a report in one language can be made beside a window in the other.
_language = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and calls its locale "Czech_Czechia".
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "cs" if name.lower().startswith(("cs", "czech")) else "en"


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(one: str, many: str, number: int) -> str:
    return _catalogue(language()).ngettext(one, many, abs(number))


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a text in a table for the catalogue; `_` translates it where it is used."""
    return message


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("suitors", FOLDER / "locale", [code], fallback=code == "en")
