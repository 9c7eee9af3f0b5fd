"""A reply's text as it should be said, and where to cut it so that the voice can start early."""

import re

from usher_domain.building import Site
from usher_domain.codes import spoken_forms

_EMAIL = r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+"
_LONG_NUMBER = r"\+?\(?\d(?:[ ()-]{0,2}\d){6,}|(?<=call )\d{3}"
_SPELLED = r"[^\W_a-z](?:-[^\W_a-z])+"
_TITLES = {"Dr": "Doctor", "Prof": "Professor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz"}
_SIGNS = {".": "dot", "-": "dash", "_": "underscore", "+": "plus", "'": "apostrophe"}
_SHORT_WORDS = {"com", "org", "net", "gov"}

_FIRST_PIECE = 24  # Letters. Synthesis takes time in step with length, and the visitor waits for the first piece.
_LONGEST_PIECE = 60  # The voice keeps the memory that its longest piece needed.
_BREATH = re.compile(r"(?: (?:is|are|has|was|in|on|at|to|of|for|and|or|but|with|that|about|from|the|phone|e-mail)\b)+")


def spoken_form(text: str, site: Site) -> str:
    listed = [person.phone for person in site.people] + [room.phone for room in site.rooms.values()]
    phones = {phone for phone in listed if phone and phone in text}
    codes = {code for code in site.rooms if code in text and re.search("[0-9]", code)}
    known = "|".join(map(re.escape, sorted(phones | codes, key=len, reverse=True))) or "(?!)"
    pattern = (
        rf"(?<![\w:])(?:(?P<email>{_EMAIL})|(?P<known>{known})(?![ .:-]?\d| (?:metres|people|rooms))"
        rf"|(?P<number>{_LONG_NUMBER})|(?P<spelled>{_SPELLED})|(?P<title>{'|'.join(_TITLES)})\.?)(?!\w)"
    )

    def say(match: re.Match[str]) -> str:
        if match["email"]:
            return _say_email(match[0])
        if match["spelled"]:
            return _spell(match[0].replace("-", ""))
        if match["title"]:
            return _TITLES[match["title"]]
        return _say_code(match[0]) if match[0] in codes else _say_phone(match[0])

    # Piper would read [[this]] as phonemes.
    return re.sub(pattern, say, re.sub(r"[\[\]]", "", text))


def pieces(spoken: str) -> list[str]:
    """Clauses to synthesise one by one. Each is short enough to be ready before those ahead of it have been said."""
    result: list[str] = []
    rest = " ".join(spoken.split())
    while rest:
        cut = _cut(rest, min(_FIRST_PIECE + 2 * sum(map(len, result)), _LONGEST_PIECE))
        result.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return result


def _cut(text: str, limit: int) -> int:
    """At a sentence's end, a comma or a place to breathe; a little past the limit rather than inside a name."""
    if (end := re.search(r"[.!?](?= )|$", text)) and end.end() <= limit:
        return end.end()
    commas = [match.end() for match in re.finditer(r"[,;:](?= )", text[: limit + 1])]
    breaths = [match.start() for match in _BREATH.finditer(text) if 6 < match.start() <= limit]
    late = [match.start() for match in re.finditer(rf"{_BREATH.pattern}|(?<=[,.!?]) |$", text)]
    late = [cut for cut in late if limit < cut <= limit + 12][:1]
    spaces = [match.start() for match in re.finditer(" ", text[: limit + 1])]
    return (commas or breaths or late or spaces or [limit])[-1]


def _say_code(code: str) -> str:
    # Without the comma, a lone A is read as the article.
    return re.sub(r"\ba ", "A, ", spoken_forms(code)[0])


def _say_phone(phone: str) -> str:
    groups = []
    for part in re.findall(r"\+?[0-9]+|[^\W\d]+", phone):
        if part.isalpha():
            groups.append("extension" if part.lower() in ("x", "ext") else part)
        else:
            for group in re.findall(r"\+?(?:[0-9]{1,4}$|[0-9]{3})", part):
                groups.append(" ".join(_say_sign(sign) for sign in group))
    return ", ".join(groups)


def _say_email(address: str) -> str:
    name, domain = address.lower().split("@")
    labels = [
        label.replace("-", " dash ") if len(label) > 3 or label in _SHORT_WORDS else _spell(label)
        for label in domain.split(".")
    ]
    return f"{_spell(name)}, at {', dot '.join(labels)}"


def _spell(word: str) -> str:
    return ", ".join(map(_say_sign, word))


def _say_sign(sign: str) -> str:
    return spoken_forms(sign)[0] if sign in "0123456789" else _SIGNS.get(sign, sign.upper())
