"""Usher's own frame classifier, trained on another corpus or on part of its own."""

from collections.abc import Sequence
from dataclasses import replace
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
from usher_domain.words import words
from usher_simulator.evaluation.utterances import Turn

_HELD_OUT = 0.15
_PLENTY = 3000  # Turns. A smaller corpus is filled up with pairs of its turns, as the product's own is.
_RECIPE = Recipe(vocabulary=1500, epochs=24, batch=64, learning_rate=0.003, dropout=0.4)  # For a small corpus.


def classify(learnt: Sequence[Turn], test: Sequence[Turn], seed: int) -> list[frozenset[str]]:
    chance = Random(seed)
    shuffled, split = chance.sample(learnt, len(learnt)), int(_HELD_OUT * len(learnt))
    held_out, turns = shuffled[:split], [*shuffled[split:], *_names_of_frames(learnt)]
    is_small = len(learnt) < _PLENTY
    pairs = min(2 * len(turns), _PLENTY - len(turns) // 2) if is_small else 0
    turns += [_joined(*chance.sample(turns, 2)) for _ in range(pairs)]
    recipe = replace(_RECIPE if is_small else Recipe(), seed=seed)
    network = fit(_labelled(turns), recipe, held_out=_labelled(held_out))
    chances = network.predict([one.input for one in _labelled(test)])
    return [frozenset(frame for frame, chance in one.items() if chance >= network.threshold) for one in chances]


def understand(learnt: Sequence[Utterance], test: Sequence[Utterance], seed: int) -> list[frozenset[str]]:
    """Through the product's whole training and understanding, so names must be found as well."""
    spec, site, encoder = read_spec(), read_site(DEMO_SITE), load_encoder("default")
    model = train(learnt, spec, encoder, lambda share: None, seed)
    understander = Understander(site, Finder(site), spec, model, encoder)
    return [understander.understand(Hypotheses(utterance.text)).frames for utterance in test]


def _names_of_frames(turns: Sequence[Turn]) -> list[Turn]:
    """A frame's name is one more example of it, which counts where a frame has only a few."""
    names = {frame: words(frame) for frame in sorted({frame for turn in turns for frame in turn.frames})}
    return [Turn(said, said, frozenset({frame})) for frame, name in names.items() for said in (name, *zip(name))]


def _joined(first: Turn, second: Turn) -> Turn:
    return Turn(first.words + second.words, first.tokens + second.tokens, first.frames | second.frames)


def _labelled(turns: Sequence[Turn]) -> list[Labelled]:
    return [Labelled(_input(turn), turn.frames) for turn in turns]


@lru_cache(maxsize=10_000)
def _input(turn: Turn) -> Input:
    return frame_input(turn.tokens, load_encoder("default").encode(turn.words))
