"""Turns one utterance's audio into Hypotheses."""

import json
from functools import cache
from pathlib import Path

import vosk

from usher.turn import Expectation, Hypotheses
from usher_domain.building import Site
from usher_domain.errors import UsherError

RATE = 16000


@cache
def _load_model(folder: Path) -> vosk.Model:
    vosk.SetLogLevel(-2)
    try:
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing narrower.
        raise UsherError(f"{folder} holds no Vosk model. Name the folder that has `am` and `conf` in it.") from error


class Utterance:
    """One utterance being heard. Use it from one thread at a time."""

    def __init__(self, model: vosk.Model) -> None:
        self._decoder = vosk.KaldiRecognizer(model, RATE)
        self._phrases: list[str] = []

    def feed(self, pcm: bytes) -> None:
        """Take the next stretch of 16 kHz mono int16 audio."""
        if self._decoder.AcceptWaveform(pcm):
            self._phrases.append(json.loads(self._decoder.Result())["text"])

    def partial(self) -> str:
        return " ".join([*self._phrases, json.loads(self._decoder.PartialResult())["partial"]]).strip()

    def finish(self) -> Hypotheses:
        text = " ".join([*self._phrases, json.loads(self._decoder.FinalResult())["text"]]).strip()
        return Hypotheses(text, spoken=True)


class Recogniser:
    def __init__(self, model_folder: Path, site: Site) -> None:
        self._model = _load_model(model_folder)

    def start(self, expectation: Expectation) -> Utterance:
        return Utterance(self._model)
