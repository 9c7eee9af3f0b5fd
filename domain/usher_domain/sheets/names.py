"""People's names as a visitor would say them: "SMITH, Dr Jo" is Jo Smith, with the title Dr."""

import re

_TITLES = "dr|doctor|prof|professor|mr|mrs|ms|miss|mx|sir|dame|rev|reverend|councillor"
_UNUSUAL = re.compile(rf'[("]|\b[A-ZÀ-Þ]{{3}}|^(?i:{_TITLES})\b[. ]')
_FAMILY_FIRST = re.compile(rf"([^,]+), ?(?!(?i:{_TITLES}|jr|sr|esq)\b)([A-Z][^\W\dA-Z]{{2,}})")
_HONORIFIC = re.compile(rf"(?:(?:(?i:{_TITLES})|[A-Z]?[a-z]{{1,4}})\b[. -]*)+")


def is_honorific(text: str) -> bool:
    """True of "Prof. Dr." and "Cllr"; false of "Accountant" and "CEO"."""
    return bool(_HONORIFIC.fullmatch(text))


def from_whole(text: str) -> tuple[str, str]:
    """The name, and any title that was written with it. The parser is slow, so plain names go past it."""
    if not _UNUSUAL.search(text) and not text.islower():
        if "," not in text:
            return text, ""
        if plain := _FAMILY_FIRST.fullmatch(text):
            return f"{plain[2]} {plain[1].strip()}", ""
    from nameparser import parse

    name = parse(text)
    if text.islower() or any(_shouts(word) for word in f"{name.given} {name.middle} {name.family}".split()):
        name = name.capitalized(force=True)
    if not (name.given and name.family):  # "Judge Ng" may be a whole name.
        return " ".join(filter(None, [name.title, name.given, name.family])) or text, ""
    return " ".join(filter(None, [name.given, name.middle, name.family, name.generation])), name.title


def from_parts(whole: str, given: str, family: str) -> tuple[str, str]:
    """Beside a column of first names or of surnames, one that is headed "Name" may hold only the other part."""
    if not family and not given:
        return from_whole(whole)
    if re.search("[0-9]", whole):  # A staff number or a login.
        whole = ""
    if whole and ((given and family) or f" {(given or family).lower()} " in f" {whole.lower().replace(',', ' ')} "):
        return from_whole(whole)
    return from_whole(f"{given or whole} {family or whole}".strip())


def _shouts(word: str) -> bool:
    return word.isupper() and len(word) > 2 and "." not in word
