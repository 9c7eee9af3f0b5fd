"""Runs the dialogs of each condition in batches, on any number of processes or machines."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random

import jiwer
import joblib

from usher.policy.ebdm import Policy, Relax
from usher_domain.errors import UsherError
from usher_simulator.channel.text import TextChannel
from usher_simulator.lobby import Channel, Dialog, Lobby
from usher_simulator.tally import Sample, Tally

_BATCH = 50  # Dialogs. It is fixed, as a batch shares a channel and a draw of examples.


@dataclass(frozen=True)
class Condition:
    wer: float
    relax: Relax
    examples: float = 100  # The percentage that the policy is given.


@dataclass(frozen=True)
class Experiment:
    site: Path | None
    conditions: Sequence[Condition]
    dialogs: int
    seed: int = 0


@dataclass(frozen=True)
class Batch:
    condition: Condition
    tally: Tally
    failures: Sequence[str]  # Transcripts.


def run(experiment: Experiment, jobs: int = 1, cluster: str | None = None) -> Iterator[Batch]:
    lobby_of(experiment.site)  # A fault in the site, or the first training, should happen once and here.
    tasks = (
        joblib.delayed(_run_batch)(experiment, condition, first)
        for first in range(0, experiment.dialogs, _BATCH)
        for condition in experiment.conditions  # Side by side, they say much the same, which the agent has cached.
    )
    with _backend(cluster):
        yield from joblib.Parallel(-1 if cluster else jobs, return_as="generator")(tasks)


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


def _run_batch(experiment: Experiment, condition: Condition, first: int) -> Batch:
    lobby = lobby_of(experiment.site)
    channel: Channel = TextChannel(condition.wer, lambda word: lobby.sound_alikes.of(word))
    numbers = range(first, min(first + _BATCH, experiment.dialogs))

    async def play() -> list[Dialog]:
        with lobby.agent(_policy(lobby, condition, f"{experiment.seed} {first}")) as agent:
            return [await lobby.play(f"seed {experiment.seed}, dialog {n + 1}", agent, channel) for n in numbers]

    dialogs = asyncio.run(play())
    return Batch(condition, _tally(dialogs), [dialog.transcript() for dialog in dialogs if not dialog.verdict.complete])


def _policy(lobby: Lobby, condition: Condition, seed: str) -> Policy:
    """Each batch draws its own share of the examples, so that a result does not hang on one lucky draw."""
    if condition.examples == 100:
        return _full_policy(lobby, condition.relax)
    examples = lobby.knowledge.policy.examples
    count = max(round(len(examples) * condition.examples / 100), 1)
    return Policy(Random(seed).sample(examples, count), condition.relax)


@lru_cache(maxsize=8)
def _full_policy(lobby: Lobby, relax: Relax) -> Policy:
    return Policy(lobby.knowledge.policy.examples, relax)


def _tally(dialogs: Sequence[Dialog]) -> Tally:
    exchanges = [exchange for dialog in dialogs for exchange in dialog.exchanges]
    errors = jiwer.process_words([one.move.text for one in exchanges], [one.reply.heard for one in exchanges])
    return Tally(
        Sample.of([dialog.verdict.complete for dialog in dialogs]),
        Sample.of([bool(dialog.verdict.wrong) for dialog in dialogs]),
        Sample.of([len(dialog.exchanges) for dialog in dialogs]),
        Sample.of([one.queries for one in exchanges if one.queries]),
        errors.hits + errors.substitutions + errors.deletions,
        errors.substitutions + errors.deletions + errors.insertions,
    )
