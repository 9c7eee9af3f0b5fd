"""vCard 2.1, 3.0 and 4.0, as a table with a row for each card.

Only the lines that we use are parsed: vobject refuses a whole file for the broken photos that real phones write.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from vobject.base import ContentLine, VObjectError, getLogicalLines, textLineToContentLine
from vobject.icalendar import stringToTextValues
from vobject.vcard import splitComponents

from usher_domain.errors import UsherError
from usher_domain.sheets.table import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Table, too_large, within_limits

_USED = re.compile(r"(?:[\w-]+\.)?(BEGIN|END|FN|N|NICKNAME|ORG|TITLE|TEL|EMAIL|CLASS|KIND|X-ABLABEL)[;:]", re.I)
_NOT_LABELS = {"pref", "voice", "internet", "msg", "text", "video", "8bit"}
_HEADER = ["Full Name", "Family Name", "Given Name", "Name Prefix", "Nickname", "Department", "Job Title", "Private"]

_Card = dict[str, list[ContentLine]]


def read_vcards(path: Path, text: str) -> Table:
    """Phones and e-mails come in labelled pairs of columns, as in an export from Google Contacts."""
    if text.count("BEGIN:VCARD") > MAX_ROWS:  # Parsing that many first would take a minute.
        raise too_large(path)
    rows = within_limits(path, (_row(card) for card in _cards(path, text) if _is_person(card)))
    width = max(map(len, rows), default=0)
    if width > MAX_COLUMNS or width * len(rows) > MAX_CELLS:
        raise too_large(path)
    pairs = [
        f"{kind} {number + 1} - {part}"
        for number in range((width - len(_HEADER)) // 4)
        for kind in ("Phone", "E-mail")
        for part in ("Label", "Value")
    ]
    return Table(path, [_HEADER + pairs, *rows], is_cards=True)


def _cards(path: Path, text: str) -> Iterator[_Card]:
    opened: list[_Card] = []  # A card may hold another, for its owner's agent.
    lines = io.StringIO(re.sub(r"\r+\n|\r", "\n", text))
    for line, number in getLogicalLines(lines, allowQP=True):
        if not (used := _USED.match(line)):
            continue
        name = used[1].upper()
        if name == "BEGIN":
            opened.append({})
        elif name == "END" and opened:
            card = opened.pop()
            if not opened:
                yield card
        elif opened:
            opened[-1].setdefault(name, []).append(_parse(path, line, number))
    if opened:
        raise UsherError(f"{path}: a card has no END:VCARD, so the file looks cut off. Export it again.")


def _parse(path: Path, line: str, number: int) -> ContentLine:
    try:
        return textLineToContentLine(line, number)
    except UnicodeError:  # Phones cut long values in mid-character. The card's other lines are still good.
        return ContentLine("X-UNREADABLE", [], "")
    except (VObjectError, LookupError, TypeError):
        raise UsherError(f"{path}, line {number}: not a vCard line: {line[:60]!r}. Correct or remove it.") from None


def _is_person(card: _Card) -> bool:
    return _parts(card, "KIND")[0].lower() in ("", "individual")


def _row(card: _Card) -> list[str]:
    family, given, _, prefix = _parts(card, "N")[:4]
    row = [
        "" if family and given else _parts(card, "FN")[0],
        family,
        given,
        prefix,
        _parts(card, "NICKNAME")[0].replace(",", ";"),
        _parts(card, "ORG")[1],
        _parts(card, "TITLE")[0],
        "yes" if _parts(card, "CLASS")[0].lower() in ("private", "confidential") else "",
    ]
    phones, emails = card.get("TEL", []), card.get("EMAIL", [])
    for index in range(max(len(phones), len(emails))):
        for lines in (phones, emails):
            row += _labelled(card, lines[index]) if index < len(lines) else ["", ""]
    return row


def _parts(card: _Card, name: str) -> list[str]:
    return [*(splitComponents(card[name][0].value) if name in card else []), "", "", "", ""]


def _labelled(card: _Card, line: ContentLine) -> list[str]:
    custom = [label.value for label in card.get("X-ABLABEL", [])[:MAX_COLUMNS] if label.group == line.group]
    labels = re.findall(r"\w+", " ".join([*line.params.get("TYPE", []), *line.singletonparams, *custom]).lower())
    value = stringToTextValues(line.value, listSeparator=None)[0]
    value = re.sub(r"^(?:tel|mailto):", "", value).replace(";ext=", " ext. ")
    return [" ".join(label for label in labels if label not in _NOT_LABELS), value]
