"""Telling a text file's encoding by its first bytes."""

import codecs


def encoding_of(start: bytes) -> str:
    """UTF-8, unless it is what Notepad calls Unicode and PowerShell's `>` writes."""
    marked = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return "utf-16" if marked else "utf-8-sig"
