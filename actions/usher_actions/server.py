"""rasa-sdk's own action server, on loopback and closed to web pages."""

from pathlib import Path

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request, json

from usher_actions.registry import executor_for
from usher_domain.errors import UsherError
from usher_domain.routes import Routes
from usher_domain.site_reader import read_site
from usher_domain.watching import Watched

_MOST_BYTES = 5_000_000  # Rasa sends its whole domain and the conversation so far.


def site_executor(site_folder: Path) -> ActionExecutor:
    """An executor whose actions see each edit of the site."""
    watched = Watched(site_folder, lambda: Routes(read_site(site_folder)))

    def routes() -> Routes:
        watched.refresh()
        return watched.current

    return executor_for(routes, site_folder)


def serve(executor: ActionExecutor, port: int) -> None:
    app = create_app(executor, cors_origins=[])
    app.config.REQUEST_MAX_SIZE = _MOST_BYTES

    @app.on_request
    def refuse_web_pages(request: Request) -> HTTPResponse | None:
        """A browser names the page's origin; a page that rebinds its own name to loopback shows in the host."""
        if "origin" in request.headers or request.headers.get("host", "").split(":")[0] not in (
            "127.0.0.1",
            "localhost",
        ):
            return json({"error": "Only programs on this machine may call the action server."}, status=403)
        return None

    try:
        app.run("127.0.0.1", port, single_process=True, motd=False, access_log=False)
    except OSError as error:
        raise UsherError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from error
