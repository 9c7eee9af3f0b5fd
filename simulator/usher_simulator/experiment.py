"""Runs the dialogs of each condition in batches, on any number of processes or machines."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from pathlib import Path
from random import Random

import jiwer
import joblib

from usher.agent import Agent
from usher.policy.ebdm import Policy, Relax
from usher_domain.building import Room
from usher_domain.errors import UsherError
from usher_simulator.channel import Acoustics, Channel
from usher_simulator.channel.text import TextChannel
from usher_simulator.judge import Exchange
from usher_simulator.lobby import Dialog, Lobby
from usher_simulator.tally import Sample, Tally
from usher_simulator.visitor.subjects import plain

_BATCH = 50  # Dialogs. It is fixed, as a batch shares a channel and a draw of examples.


@dataclass(frozen=True)
class Condition:
    wer: float | None  # None is real audio.
    relax: Relax
    examples: float = 100  # The percentage that the policy is given.


@dataclass(frozen=True)
class Experiment:
    site: Path | None
    conditions: Sequence[Condition]
    dialogs: int
    seed: int = 0
    acoustics: Acoustics = field(default_factory=Acoustics)


@dataclass(frozen=True)
class Batch:
    condition: Condition
    tally: Tally
    failures: Sequence[str]  # Transcripts.


def run(experiment: Experiment, jobs: int | None = None, cluster: str | None = None) -> Iterator[Batch]:
    lobby_of(experiment.site)  # A fault in the site, or the first training, should happen once and here.
    firsts = range(0, experiment.dialogs, _BATCH)
    workers = -1 if cluster else min(jobs or joblib.cpu_count(), len(firsts))
    with _backend(cluster):
        tasks = (joblib.delayed(_run_batches)(experiment, first) for first in firsts)
        yield from chain.from_iterable(joblib.Parallel(workers, return_as="generator")(tasks))


@lru_cache(maxsize=1)
def lobby_of(site: Path | None) -> Lobby:
    return Lobby(site)


@contextmanager
def _backend(cluster: str | None) -> Iterator[None]:
    with ExitStack() as stack:
        if cluster:
            try:
                from distributed import Client

                stack.enter_context(Client(cluster, timeout=10))
            except ImportError:
                raise UsherError("--cluster needs Dask: install usher-guide[cluster].") from None
            except (OSError, ValueError) as error:
                raise UsherError(f"No Dask scheduler answers at {cluster}: {error}") from None
            stack.enter_context(joblib.parallel_config(backend="dask"))
        yield


def _run_batches(experiment: Experiment, first: int) -> list[Batch]:
    """One worker plays the same visitors under every condition: they say much the same, which the agent has cached."""
    return [_run_batch(experiment, condition, first) for condition in experiment.conditions]


def _run_batch(experiment: Experiment, condition: Condition, first: int) -> Batch:
    lobby, channel = lobby_of(experiment.site), _channel(experiment, condition)
    policy = _policy(experiment.site, condition, f"{experiment.seed} {first}")
    numbers = range(first + 1, min(first + _BATCH, experiment.dialogs) + 1)

    async def play() -> list[Dialog]:
        return [await lobby.play(f"seed {experiment.seed}, dialog {number}", policy, channel) for number in numbers]

    dialogs = asyncio.run(play())
    failures = [dialog.transcript() for dialog in dialogs if not dialog.verdict.complete]
    return Batch(condition, _tally(dialogs, by_audio=condition.wer is None), failures)


def _channel(experiment: Experiment, condition: Condition) -> Channel:
    if condition.wer is None:
        return _audio_channel(experiment.site, experiment.acoustics)
    return TextChannel(condition.wer, lambda word: lobby_of(experiment.site).sound_alikes.of(word))


@lru_cache(maxsize=1)
def _audio_channel(site: Path | None, acoustics: Acoustics) -> Channel:
    from usher_simulator.channel.audio import AudioChannel

    return AudioChannel(acoustics, lobby_of(site).site)


def _policy(site: Path | None, condition: Condition, seed: str) -> Policy:
    """Each batch draws its own share of the examples, so that a result does not hang on one lucky draw."""
    if condition.examples == 100:
        return _full_policy(site, condition.relax)
    examples = lobby_of(site).knowledge.policy.examples
    count = max(round(len(examples) * condition.examples / 100), 1)
    return Policy(Random(seed).sample(examples, count), condition.relax)


@lru_cache(maxsize=4)
def _full_policy(site: Path | None, relax: Relax) -> Policy:
    if relax == "cbqr":
        return lobby_of(site).knowledge.policy
    with Agent.load(site, relax=relax) as agent:
        return agent.knowledge.policy


def _tally(dialogs: Sequence[Dialog], by_audio: bool) -> Tally:
    exchanges = [exchange for dialog in dialogs for exchange in dialog.exchanges]
    heard = [_as_said(one) if by_audio else one.reply.heard for one in exchanges]
    errors = jiwer.process_words([one.move.text for one in exchanges], heard)
    return Tally(
        Sample.of([dialog.verdict.complete for dialog in dialogs]),
        Sample.of([bool(dialog.verdict.wrong) for dialog in dialogs]),
        Sample.of([len(dialog.exchanges) for dialog in dialogs]),
        Sample.of([one.queries for one in exchanges if one.queries]),
        errors.hits + errors.substitutions + errors.deletions,
        errors.substitutions + errors.deletions + errors.insertions,
    )


def _as_said(exchange: Exchange) -> str:
    """The recogniser writes names and codes as the site does, and "2.14" for "two fourteen" is no error."""
    heard, request = exchange.reply.heard, exchange.move.request
    if request and request.subject.manner == "code" and isinstance(room := request.subject.target, Room):
        heard = heard.replace(room.code, request.subject.called.removeprefix("room "))
    return plain(heard)
