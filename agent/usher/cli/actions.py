"""`usher actions`."""

from typing import Annotated

import typer

from usher.cli.options import SiteOption


def actions(site: SiteOption = None, port: Annotated[int, typer.Option(min=1, max=65535)] = 5055) -> None:
    """Serve the custom actions from rasa-sdk's own server, on this machine only."""
    from usher_actions.server import serve, site_executor
    from usher_domain.files import DEMO_SITE

    executor = site_executor(site or DEMO_SITE)
    typer.echo(f"Serving actions at http://127.0.0.1:{port}/webhook")
    serve(executor, port)
