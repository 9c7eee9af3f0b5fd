"""`usher simulate`."""

import json
from collections.abc import Sequence
from enum import StrEnum
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from usher.cli.options import SiteOption, VoskModelOption
from usher_domain.errors import UsherError
from usher_domain.files import cache_folder, write_atomically
from usher_simulator.cli.options import JsonOption


class Relax(StrEnum):
    none = "none"
    heuristic = "heuristic"
    paper = "paper"
    cbqr = "cbqr"


def simulate(
    site: SiteOption = None,
    dialogs: Annotated[int, typer.Option(min=1, help="Dialogs for each condition.")] = 500,
    wer: Annotated[
        list[float] | None, typer.Option(min=0, max=60, help="Word error rates, in percent.", show_default="0 10 20")
    ] = None,
    relax: Annotated[list[Relax] | None, typer.Option(help="Relaxations to compare.", show_default="cbqr")] = None,
    examples: Annotated[
        list[float] | None, typer.Option(min=1, max=100, help="Percentages of the examples to use.", show_default="100")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed brings the same visitors.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="one a core")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    audio: Annotated[bool, typer.Option("--audio", help="Speak each turn to Vosk, instead of using --wer.")] = False,
    noise: Annotated[Path | None, typer.Option(metavar="FILE", help="With --audio, a recording to mix in.")] = None,
    snr: Annotated[float, typer.Option(min=-30, max=60, help="The voice over the noise, in decibels.")] = 10,
    vosk_model: VoskModelOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the plot and the failed dialogs go.", show_default="in the cache"),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Let simulated visitors talk to the whole agent, and count how many got what they came for."""
    if (audio and wer) or (noise and not audio):
        raise UsherError("Give either --wer, or --audio with any --noise: real audio has its own error rate.")
    from tqdm import tqdm

    from usher_simulator.channel import Acoustics
    from usher_simulator.experiment import Condition, Experiment, run
    from usher_simulator.results import Results, plot, table

    rates: Sequence[float | None] = [None] if audio else wer or [0, 10, 20]
    settings = product(examples or [100], rates, relax or [Relax.cbqr])
    conditions = list(dict.fromkeys(Condition(rate, way.value, share) for share, rate, way in settings))
    acoustics = Acoustics(vosk_model and vosk_model.resolve(), noise and noise.resolve(), snr)
    experiment = Experiment(site and site.resolve(), conditions, dialogs, seed, acoustics)
    folder, results = out or cache_folder() / "simulation", Results()
    _save(folder / "failed-dialogs.txt", b"")  # A folder that cannot be written should not cost a whole run.
    with tqdm(total=dialogs * len(conditions), unit=" dialogs", disable=None, leave=False) as progress:
        for batch in run(experiment, jobs, cluster):
            results.add(batch)
            progress.update(batch.tally.turns.count)
    records = results.records()
    typer.echo("\n".join(map(json.dumps, records)) if as_json else table(records))
    _save(folder / "failed-dialogs.txt", results.failed_dialogs().encode())
    _save(folder / "plot.png", plot(records))
    typer.echo(f"Saved plot.png and failed-dialogs.txt in {folder}", err=True)


def _save(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except OSError as error:
        raise UsherError(f"Cannot write {path}: {error.strerror}. Name another folder with --out.") from error
