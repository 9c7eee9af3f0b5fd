"""Trains Usher on a file of utterances, in a process of its own so that it is timed as Rasa is."""

from pathlib import Path

import typer

from usher.understanding.corpus import read_utterances
from usher.understanding.encoder import load_encoder
from usher.understanding.training import train
from usher_domain.spec import read_spec


def main(utterances: Path, model: Path) -> None:
    train(read_utterances([utterances]), read_spec(), load_encoder("default"), lambda _: None).save(model)


if __name__ == "__main__":
    typer.run(main)
