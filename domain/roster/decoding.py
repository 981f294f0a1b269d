"""Choosing a text file's encoding. General detectors misread short lists of names."""

import codecs
import re

from domain.files.encodings import encoding_of

GUESSED = ("cp1250", "cp1252", "cp1251")
OFFERED = ("utf-8", "utf-16", *GUESSED, "iso-8859-2", "cp852", "mac-latin2", "mac-roman")
SAMPLE = 200_000  # bytes

_VOWELS = "aeiouyáéíóúýěůäöüôąęëàèìòùâêîûåøæõãï"
# Each of these is the sign of a byte read in the wrong code page.
_UNLIKELY = {
    "cp1250": (
        rf"(?<![{_VOWELS}])(?<![^{_VOWELS}][rl])[čřňďťćńĺ](?![{_VOWELS}])",  # Hélčne, Sřren
        "[ŕĺăőűţđ]",
        rf"[{_VOWELS}][ěůąę]",
    ),
    "cp1252": (
        rf"[{_VOWELS}][øèòùìæ]|[øèòùìæ][{_VOWELS}]",  # Jiøí, Èerná
        "[³¹¿œ¼¾»]",
        "[dtnbpvfm]ì|[bhjkprdm]ù",
    ),
}


def guess_encoding(content: bytes) -> str:
    if encoding_of(content) == "utf-16":
        return "utf-16"
    for name, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(content) / 4:
            return name
    if content.startswith(codecs.BOM_UTF8) or _decoded(content, "utf-8") is not None:
        return "utf-8"
    content = content[:SAMPLE]
    # Cyrillic words consist of high bytes alone; Latin ones only have some.
    words = [word for word in re.findall(rb"[A-Za-z\xc0-\xff]{3,}", content) if not word.isascii()]
    if sum(min(word) >= 0xC0 for word in words) > len(words) / 2:
        return "cp1251"
    return min(_UNLIKELY, key=lambda encoding: _oddness(content, encoding))


def looks_garbled(name: str) -> bool:
    """Lost letters, UTF-8 read as something else, or ISO 8859-2 read as Windows."""
    signs = (
        "[\ufffd©®¹³¾¼»«§¶±¦¬¤¸˛ˇ˘™‰†‡]|[^\\W\\d]\\?|\\?[^\\W\\d]|[ÃĂÅĹÄÐĐ][^\\w\\s'.-]|[áíéýů]ą"
    )
    return bool(re.search(signs, name))


def _oddness(content: bytes, encoding: str) -> float:
    text = _decoded(content, encoding)
    if text is None:
        return float("inf")
    return sum(len(re.findall(sign, text.lower())) for sign in _UNLIKELY[encoding])


def _decoded(content: bytes, encoding: str) -> str | None:
    try:
        return content.decode(encoding)
    except UnicodeError:
        return None
