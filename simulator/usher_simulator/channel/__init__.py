"""What becomes of words on their way from the visitor to the agent."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Protocol

from usher.turn import Expectation, Hypotheses


class Channel(Protocol):
    def carry(self, text: str, expectation: Expectation, chance: Random) -> Hypotheses: ...


@dataclass(frozen=True)
class Acoustics:
    """The settings of the audio channel."""

    vosk_model: Path | None = None
    noise: Path | None = None
    snr: float = 10  # Decibels.
