"""Joins the commands, and turns a user's mistake into one message."""

import logging
import sys
from importlib.metadata import entry_points

import typer

from usher.cli.actions import actions
from usher.cli.chat import chat
from usher.cli.check import check
from usher.cli.init import init
from usher.cli.map import draw_map
from usher.cli.models import models
from usher.cli.report import report
from usher.cli.serve import serve
from usher.cli.talk import talk
from usher.cli.teach import teach
from usher_domain.errors import UsherError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def usher() -> None:
    """An offline spoken building guide."""


app.command()(chat)
app.command()(serve)
app.command()(talk)
app.command()(init)
app.command()(check)
app.command()(teach)
app.command()(report)
app.command()(actions)
app.command("map")(draw_map)
app.command()(models)
for plugin in entry_points(group="usher.commands"):
    app.add_typer(plugin.load())


def run() -> None:
    logging.basicConfig(format="usher: %(message)s")
    try:
        app()
    except UsherError as error:
        sys.exit(f"usher: {error}")
