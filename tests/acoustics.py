"""Synthetic lobbies: voices, noises and echoes, as 16 kHz samples."""

from functools import cache

import numpy as np

from support import program
from usher.speech.audio import RATE, to_samples
from usher_simulator.benchmarks.virtual_room import visitor_says

CHATTER = [
    "and then she told me that the train was late again so we walked the whole way home in the rain",
    "I think we should order the blue ones because they were much cheaper than the others last year",
    "he never answers when I ring him at the weekend and his brother is even worse if you ask me",
]


@cache
def said(text, voice="rms"):
    program("flite")
    return to_samples(visitor_says(text, voice))


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def joined(*parts):
    """Numbers are seconds of silence."""
    return np.concatenate([part if isinstance(part, np.ndarray) else silence(part) for part in parts])


def at_level(sound, like, decibels):
    return (sound * like.std() / sound.std() * 10 ** (decibels / 20)).astype(np.float32)


def babble(samples):
    """Twelve talkers at once."""
    chance = np.random.default_rng(0)
    talk = [said(text, voice) for text, voice in zip(CHATTER, ["rms", "slt", "awb"], strict=True)]
    return sum(np.resize(np.roll(one, chance.integers(len(one))), samples) for one in talk * 4)


def fan(samples):
    rush = np.convolve(np.random.default_rng(0).normal(size=samples), np.hanning(12), "same")
    return rush + 3 * np.sin(2 * np.pi * 100 * np.arange(samples) / RATE)


def room_response(delay, gain):
    """The direct sound after `delay` seconds, then as much again in reflections that take 0.6 s to die away."""
    seconds = np.arange(int(0.6 * RATE)) / RATE
    reflections = np.random.default_rng(0).normal(size=len(seconds)) * 10 ** (-3 * seconds / 0.6)
    return gain * joined(delay, np.ones(1), reflections / np.linalg.norm(reflections)) / np.sqrt(2)
