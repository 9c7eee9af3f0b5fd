"""One cell's text: tidied on the way in, and guarded against a spreadsheet on the way out."""

import math
import re
import unicodedata

from usher_domain.words import printable

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_BLANK = {"n/a", "n.a.", "-", "--", "---", "–", "—", "−"}
_NO = {"no", "n", "false", "f", "0", "0.0", "off", "nein", "non", "nee", "falsch", "faux", "falso"}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,10}")
_NOT_LEFT_AS_TEXT = re.compile(
    rf"[=+@-].*|[0-9(.][0-9 .,:/()%-]*(?:e[+-]?[0-9]+| [ap]m?|{_MONTH})?|{_MONTH}[ -]?[0-9]+|true|false", re.I
)


def tidy(text: str) -> str:
    """One line of printable text; empty for "n/a" and dashes."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_FULL_WIDTH)
        text = text if text.isprintable() else printable(text)
    text = " ".join(text.split())
    if len(text) <= 4 and text.lower() in _BLANK:
        return ""
    return text[1:] if text[:1] == "'" and _needs_guard(text) else text


def guard(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula, or change into a number or date."""
    return f"'{text}" if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    return bool(_NOT_LEFT_AS_TEXT.fullmatch(text)) and not _WHOLE_NUMBER.fullmatch(text)


def number(text: str) -> float | None:
    """A finite number, with a decimal point or comma."""
    try:
        value = float(text.replace(",", ".").replace("−", "-").removesuffix("m").removesuffix("°"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def is_no(text: str) -> bool:
    return text.lower().rstrip(".") in _NO


def is_set(flag: str) -> bool:
    """Anything but an empty cell or a clear no: a flag that withholds somebody must never be missed."""
    return bool(flag) and not is_no(flag)


def split_aliases(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(";"))))) if text else ()
