"""The inputs of the three networks: the tagger's, the context network's and the frame classifier's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from jellyfish import metaphone

from usher.understanding.encoder import Encoded
from usher.understanding.network import Input
from usher.understanding.sentence import Sentence, Span
from usher_domain.words import NEGATIONS

_REACH = 7  # Words further from a name than this say little about it.
_SENTENCE_WEIGHT = 10  # Brings a vector of unit length to the scale of the other inputs.
_NEGATION_SCOPE = 3
_DETERMINERS = {"the", "a", "an", "his", "her", "their", "just", "but", "i", "what", "where"}
_LEADS_ON = NEGATIONS | {"need", "want", "for", "me"}
_RETRACTIONS = ("no sorry", "no wait", "no the", "i mean", "sorry the", "or rather", "actually no")


def frame_input(tokens: Sequence[str], encoded: Encoded) -> Input:
    """Words, word pairs and character n-grams; the sentence's vector, and the mean and maximum of its words'."""
    vectors = encoded.words
    if not vectors.size:
        return Input(tokens, vectors.ravel())  # The paper's bit-vector.
    bag = list(_with_negation(tokens))
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *tokens, "$"])]
    # How a word begins and how it sounds survive most misspellings and mishearings.
    grams = [
        gram for word in bag if len(word) > 3 and word.isalpha() for gram in (f"{word[:4]}#", f"~{metaphone(word)}")
    ]
    pooled = [_SENTENCE_WEIGHT * encoded.meaning, 2 * vectors.mean(axis=0), vectors.max(axis=0) - 0.5]
    return Input([*bag, *pairs, *grams], np.concatenate(pooled))


def sentence_input(sentence: Sentence, encoded: Encoded, spans: Sequence[Span]) -> Input:
    """The frame classifier's input, with every name replaced by its category."""
    named = {row + 1 for span in spans for row in range(span.start, span.end)}
    rows = [row for row in range(len(encoded.words)) if row not in named]
    plain = frame_input([token for _, token in _tokens(sentence, spans)], replace(encoded, words=encoded.words[rows]))
    in_site = [f"<known {s.kind}>" for s in spans if all(unit.hints for unit in sentence.units[s.start : s.end])]
    return Input([*plain.features, *in_site], plain.vector)


def tagger_inputs(sentence: Sentence, encoded: Encoded) -> list[Input]:
    """For each unit: itself, its neighbours, and what the site has under each."""
    words = ["^", "^", *(f"<{unit.category}>" if unit.category else unit.words[0] for unit in sentence.units), "$", "$"]
    hints = [(), *(unit.hints or ("none",) for unit in sentence.units), ()]
    return [
        Input(
            [
                *(f"{offset - 2}:{words[at + offset]}" for offset in range(5)),
                *(f"{offset - 1}={hint}" for offset in range(3) for hint in hints[at + offset]),
                *(f"{words[at + 1]}>{hint}" for hint in unit.hints),
                *(["digits"] if unit.words[0][0].isdecimal() else []),
            ],
            encoded.words[at + 1],
        )
        for at, unit in enumerate(sentence.units)
    ]


def context_inputs(sentence: Sentence, encoded: Encoded, spans: Sequence[Span]) -> dict[int, Input]:
    """By unit, for each name and each word between names: what stands around it, and around the nearest names."""
    positions = _tokens(sentence, spans)
    tokens = [token for _, token in positions]
    names = [at for at, token in enumerate(tokens) if token[0] == "<"]
    if not names:
        return {}
    return {
        positions[at][0]: Input(_surroundings(tokens, names, at), encoded.words[positions[at][0] + 1])
        for at in range(names[0], names[-1] + 1)
    }


def _surroundings(tokens: list[str], names: list[int], at: int) -> list[str]:
    before = max((name for name in names if name < at), default=-1)
    after = min((name for name in names if name > at), default=len(tokens))
    padded = ["^"] * 3 + tokens + ["$"] * 3
    features = [f"{offset}:{padded[at + 3 + offset]}" for offset in range(-3, 4)]
    features += [f"-:{padded[at + 1]} {padded[at + 2]}", f"+:{padded[at + 4]} {padded[at + 5]}"]
    features += [f"left:{token}" for token in tokens[before + 1 : at][-_REACH:]]
    features += [f"right:{token}" for token in tokens[at + 1 : after][:_REACH]]
    if not NEGATIONS.isdisjoint(tokens[before + 1 : at][-_REACH:]):
        features.append("negated")
    if before >= 0:
        features += [f"follows:{tokens[before]}", f"repeats:{tokens[before] == tokens[at]}"]
        features += [f"earlier:{token}" for token in tokens[:before][-_REACH:]]
    if after < len(tokens):
        features += [f"precedes:{tokens[after]}", f"repeated:{tokens[after] == tokens[at]}"]
        features += [f"later:{token}" for token in tokens[after + 1 :][:_REACH]]
    return features


def _tokens(sentence: Sentence, spans: Sequence[Span]) -> list[tuple[int, str]]:
    """Each word or category, with the unit at which it starts."""
    tokens = dict(enumerate(sentence.words))
    for span in spans:
        tokens[span.start] = f"<{span.kind} {span.role}>" if span.role else f"<{span.kind}>"
        for inside in range(span.start + 1, span.end):
            del tokens[inside]
    return list(tokens.items())


def _with_negation(tokens: Sequence[str]) -> Iterator[str]:
    """Marks what is negated or retracted: a plain bag cannot tell "the phone, not the e-mail" from its opposite."""
    scope = 0
    for at, token in enumerate(tokens):
        if scope and token in _DETERMINERS and tokens[at - 1] not in _LEADS_ON:
            scope = 0
        retracted = " ".join(tokens[at + 1 : at + 3]).startswith(_RETRACTIONS)
        yield f"not>{token}" if (scope or retracted) and token[0] != "<" else token
        scope = _NEGATION_SCOPE if token in NEGATIONS else max(scope - 1, 0)
