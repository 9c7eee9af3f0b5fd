"""English speech sounds, one character each, and how far apart two strings of them are."""

from rapidfuzz.distance import Levenshtein

# For each ARPAbet phone: its character, then two traits. Sounds that share traits are easily misheard for each other.
_PHONES = {
    "IY": "iVF", "IH": "IVF", "EY": "EVF", "EH": "eVF", "AE": "@VA", "AH": "^VA", "AA": "aVA", "AY": "YVA",
    "AW": "WVA", "AO": "cVB", "OW": "oVB", "OY": "OVB", "UH": "UVB", "UW": "uVB", "ER": "RVA",
    "P": "pPL", "B": "bPL", "T": "tPX", "D": "dPX", "K": "kPK", "G": "gPK", "CH": "CPJ", "JH": "jPJ",
    "F": "fHL", "V": "vHL", "TH": "THL", "DH": "DHX", "S": "sHQ", "Z": "zHQ", "SH": "SHJ", "ZH": "ZHJ", "HH": "hHK",
    "M": "mGM", "N": "nGM", "NG": "NGM", "L": "lGB", "R": "rG3", "W": "wGB", "Y": "yGF",
}  # fmt: skip
FROM_ARPABET = {phone + stress: traits[0] for phone, traits in _PHONES.items() for stress in ("", "0", "1", "2")}
VOWELS = "".join(traits[0] for traits in _PHONES.values() if traits[1] == "V")
MARKS = 3  # Characters for each sound in `spread`.

_SPREAD = str.maketrans({traits[0]: traits[::-1] for traits in _PHONES.values()} | {"R": "AV^3Gr"})


def spread(sound: str) -> str:
    """Each sound with its traits, so that a plain edit distance charges less for "b" heard as "p" than as "s"."""
    return sound.translate(_SPREAD)


def distance(one: str, other: str) -> float:
    """About how many sounds would have to change outright."""
    return Levenshtein.distance(spread(one), spread(other)) / MARKS


def unlikeness(one: str, other: str) -> float:
    """From 0 for the same sounds; unrelated words come to about 0.6."""
    return Levenshtein.normalized_distance(spread(one), spread(other))


def worse_half(said: str, heard: str) -> float:
    """The unlikeness of the half of `said` that was heard worse. A stranger may share a whole first name."""
    middle = len(spread(said)) / 2
    edits = Levenshtein.editops(spread(said), spread(heard))
    early = sum(edit.src_pos < middle for edit in edits)
    return max(early, len(edits) - early) / middle
