"""Tells work details from private ones, and staff from those who must not be listed."""

import re
from collections import Counter
from collections.abc import Callable

from usher_domain.sheets.cells import is_no, is_set
from usher_domain.sheets.columns import header_key

Column = tuple[str, list[str]]  # A header, and the cells below it.

_LABELLED = re.compile(r"(phone|email)([0-9]+)(label|type|value)")
_LABELS = {  # The first that fits: a work mobile is a mobile.
    "Fax": re.compile("fax"),
    "Mobile": re.compile("mobile|cell|iphone|pager"),
    "Home": re.compile("home|personal|private"),
    "Work": re.compile(r"\b(?:work|business|office)\b"),
    "Other": re.compile(r"\w"),
    "Unlabelled": re.compile(""),
}
_PRIVATE_MAIL = re.compile(
    r"@(?:(?:gmail|googlemail|hotmail|outlook|live|msn|yahoo|ymail|icloud|me|mac|aol|proton|protonmail|gmx|yandex|qq|"
    r"163|126|naver|hanmail|btinternet|comcast|fastmail)\.(?:com?\.)?[a-z]{2,3}|web\.de|mail\.(?:ru|com))(?![\w.-])",
    re.I,
)
_PRIVATE_NOTE = re.compile(
    r"(?<![\w@.-])(?:home|mob|mobile|cell|private|personal)\b(?![\w.-]*@)|\([hm]\)|\b[hm]:", re.I
)
_GONE = re.compile(r"inactive|disabled|suspended|terminated|left|leaver|former|retired|archived|deleted|blocked", re.I)

WITHHELD: dict[str, tuple[str, Callable[[str], object]]] = {  # For a field: why a row is left out, and when.
    "enabled": ("disabled account", is_no),
    "disabled": ("disabled account", is_set),
    "status": ("disabled account", _GONE.search),
    "account": ("guest", lambda text: text.lower() == "guest"),
    "login": ("guest", lambda text: "#ext#" in text.lower()),
    "private": ("private contact", is_set),
}


def looks_private(value: str) -> bool:
    """An address at a provider of personal mail, or a value that is marked "home" or "mobile"."""
    return bool(_PRIVATE_MAIL.search(value) or _PRIVATE_NOTE.search(value))


def sort_by_label(columns: list[Column]) -> list[Column]:
    """Turn an address book's "Phone 1 - Label" and "Phone 1 - Value" into "Work Phone", "Home Phone" and so on."""
    if not any(re.fullmatch(r"(?:phone|email)[0-9]+value", header_key(header)) for header, _ in columns):
        return columns  # Outlook's "E-mail 2 Type" is no label.
    plain: list[Column] = []
    pairs: dict[tuple[str, str], dict[bool, list[str]]] = {}
    for header, cells in columns:
        if match := _LABELLED.fullmatch(header_key(header)):
            kind = "Phone" if match[1] == "phone" else "E-mail"
            pairs.setdefault((kind, match[2]), {})[match[3] == "value"] = cells
        else:
            plain.append((header, cells))
    size = len(columns[0][1])
    by_label = {f"Work {kind}": [""] * size for kind, _ in pairs}
    for (kind, _), pair in pairs.items():
        labels = pair.get(False, [""] * size)
        header_for = {label: f"{_label(label.lower())} {kind}" for label in set(labels)}
        for index, value in enumerate(pair.get(True, [])):
            if value.strip():
                header = header_for[labels[index]]
                cells = by_label.get(header) or by_label.setdefault(header, [""] * size)
                cells[index] = cells[index] or value.split(":::")[0].strip()
    if "Unlabelled E-mail" in by_label:
        _adopt_work_addresses(by_label["Work E-mail"], by_label["Unlabelled E-mail"])
    return plain + list(by_label.items())


def _label(text: str) -> str:
    return next(label for label, pattern in _LABELS.items() if pattern.search(text))


def _adopt_work_addresses(work: list[str], unlabelled: list[str]) -> None:
    """Outlook labels no address. One counts as work if it is at the domain that most of the staff have."""
    known = work if any(work) else unlabelled
    domains = Counter(_domain(address) for address in known if address and not looks_private(address))
    for domain, _ in domains.most_common(1):
        for index, address in enumerate(unlabelled):
            if not work[index] and _domain(address) == domain:
                work[index], unlabelled[index] = address, ""


def _domain(address: str) -> str:
    return address.rpartition("@")[2].lower()
