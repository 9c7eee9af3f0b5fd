"""The commands that the simulator adds to `usher`."""

import typer

from usher_simulator.cli import evaluate
from usher_simulator.cli.options import SeveralValues
from usher_simulator.cli.simulate import simulate

app = typer.Typer()
app.command(cls=SeveralValues)(simulate)
app.add_typer(evaluate.app, name="evaluate")
