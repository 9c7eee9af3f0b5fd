"""Usher's own frame classifier, trained on another corpus or on part of its own."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from usher.turn import Hypotheses
from usher.understanding.corpus import Utterance
from usher.understanding.encoder import load_encoder
from usher.understanding.features import frame_input
from usher.understanding.fitting import Labelled, Recipe, fit
from usher.understanding.network import Input
from usher.understanding.training import train
from usher.understanding.understander import Understander
from usher_domain.files import DEMO_SITE
from usher_domain.finding.finder import Finder
from usher_domain.site_reader import read_site
from usher_domain.spec import read_spec
from usher_domain.words import Words
from usher_simulator.evaluation.utterances import Turn

_HELD_OUT = 0.15
_SMALL_BATCH = 32
_STEPS = 2000  # The product's own corpus gets about as many.


def classify(learnt: Sequence[Turn], test: Sequence[Turn], seed: int) -> list[frozenset[str]]:
    examples = [Labelled(_input(turn.words, turn.tokens), turn.frames) for turn in learnt]
    Random(seed).shuffle(examples)
    split = int(_HELD_OUT * len(examples))
    network = fit(examples[split:], recipe(len(examples), seed), held_out=examples[:split])
    chances = network.predict([_input(turn.words, turn.tokens) for turn in test])
    return [frozenset(frame for frame, chance in one.items() if chance >= network.threshold) for one in chances]


def recipe(size: int, seed: int) -> Recipe:
    """A small corpus needs smaller batches and more epochs to take as many steps."""
    usual = Recipe()
    batch = min(max(size * usual.epochs // _STEPS, _SMALL_BATCH), usual.batch)
    return Recipe(epochs=max(_STEPS * batch // max(size, 500), usual.epochs), batch=batch, seed=seed)


def understand(learnt: Sequence[Utterance], test: Sequence[Utterance], seed: int) -> list[frozenset[str]]:
    """Through the product's whole training and understanding, so names must be found as well."""
    spec, site, encoder = read_spec(), read_site(DEMO_SITE), load_encoder("default")
    model = train(learnt, spec, encoder, lambda share: None, seed)
    understander = Understander(site, Finder(site), spec, model, encoder)
    return [understander.understand(Hypotheses(utterance.text)).frames for utterance in test]


@lru_cache(maxsize=20_000)
def _input(words: Words, tokens: Words) -> Input:
    return frame_input(tokens, load_encoder("default").encode(words))
