"""`usher teach`."""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import typer

from usher.cli.options import ActionsUrlOption, SiteOption
from usher_domain.files import DEMO_SITE


def teach(site: SiteOption = None, actions_url: ActionsUrlOption = None) -> None:
    """Talk as a visitor would, and correct what goes wrong. Corrections are stored in the site."""
    from usher.agent import Agent
    from usher.cli.teaching import teach_in_terminal

    with ExitStack() as stack:
        if site is None:
            site = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            shutil.copytree(DEMO_SITE, site, dirs_exist_ok=True)
            typer.secho(
                "This is practice on a copy of the demo building. Give --site to keep what you teach.", err=True
            )
        # With the clock stopped the robot never arrives, so a visit goes the same way when it is played again.
        agent = stack.enter_context(Agent.load(site, actions_url=actions_url, clock=lambda: 0.0))
        raise typer.Exit(0 if teach_in_terminal(agent) else 1)
