"""The options of `usher serve`."""

import signal
import socket
import subprocess
from contextlib import closing

import pytest
import typer
from typer.testing import CliRunner
from websockets.exceptions import InvalidStatus

from rosbridge_stand_in import StandIn, eventually
from serving_support import PATIENCE, WEBHOOK, Client
from support import program
from usher.cli.serve import serve
from usher_domain.errors import UsherError
from usher_simulator.benchmarks.serving import serving

HELLO = {"message": "hello", "text": "hello"}
WIDGET = "https://intranet.example.org"


def refusal(*options):
    app = typer.Typer()
    app.command()(serve)
    error = CliRunner().invoke(app, options).exception
    assert isinstance(error, UsherError)
    return str(error)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--host", "0.0.0.0"], "USHER_TOKEN"),
        (["--host", "", "--token", ""], "USHER_TOKEN"),
        (["--cors", "*"], "one origin"),
        (["--cors", "http://["], "one origin"),
        (["--certificate", "missing.pem"], "PEM"),
    ],
)
def test_an_unsafe_or_wrong_option_is_refused(options, cause):
    assert cause in refusal(*options)


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("--port", str(taken.getsockname()[1]))


@pytest.fixture(scope="module")
def log_file(tmp_path_factory):
    return tmp_path_factory.mktemp("log") / "log"


@pytest.fixture(scope="module")
def guarded(log_file):
    """It has a token, and neither its action server nor its speech model is there."""
    with socket.socket() as unanswered, log_file.open("w") as log:
        unanswered.bind(("127.0.0.1", 0))
        missing = ["--actions-url", f"http://127.0.0.1:{unanswered.getsockname()[1]}", "--vosk-model", "no-such-model"]
        with serving("--token", "s3cret", "--cors", f"{WIDGET}/", *missing, log=log) as server:
            yield Client(server)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/"),
        ("GET", "/static/kiosk.js"),
        ("GET", "/webhooks/rest/"),
        ("POST", WEBHOOK),
        ("POST", "/model/parse"),
    ],
)
def test_every_route_checks_the_token(guarded, method, path):
    def status(**options):
        return guarded.call(method, path, json=HELLO, **options).status_code

    assert status() == status(params={"token": "s3cre"}) == status(cookies={"usher": "é"}) == 401
    assert status(params={"token": "s3cret"}) == 200
    assert status(headers={"Authorization": "Bearer s3cret", "Host": "robot.example"}) == 200
    assert status(params={"token": "s3cret"}, headers={"Origin": "https://other.example"}) == 403


def test_the_socket_checks_the_token_and_health_does_not(guarded):
    assert guarded.call("GET", "/health").ok
    with pytest.raises(InvalidStatus, match="401"), guarded.page():
        pass


def test_a_named_origin_may_call(guarded):
    for method, query in (("OPTIONS", ""), ("POST", "?token=s3cret")):
        response = guarded.call(method, WEBHOOK + query, json=HELLO, headers={"Origin": WIDGET})
        assert response.ok
        assert response.headers["Access-Control-Allow-Origin"] == WIDGET


def test_a_missing_action_server_or_model_is_apologised_for_and_logged(guarded, log_file):
    with guarded.page("?token=s3cret") as page:
        assert "went wrong" in page.ask("where is the library")["text"]
        page.send("listen")
        assert "Please type" in page.next("listened")["notice"]
        assert "Hello" in page.ask("hello")["text"]
    eventually(lambda: "action_tell_room failed" in log_file.read_text() and "no-such-model" in log_file.read_text())


def test_https(tmp_path):
    pem = str(tmp_path / "usher.pem")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=usher"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([program("openssl"), *request.split(), *names], check=True, capture_output=True)
    with serving("--certificate", pem, "--token", "s3cret") as server:
        client = Client(server)
        client.url = client.url.replace("http", "https")
        assert "Secure" in client.call("GET", "/?token=s3cret", verify=pem).headers["Set-Cookie"]


def test_a_real_robot_is_halted_when_the_terminal_closes():
    with closing(StandIn()) as bridge, serving("--robot", bridge.url) as server, Client(server).page() as page:
        eventually(lambda: "Follow me" in page.ask("take me to the library")["text"])
        bridge.goal()
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 0
        eventually(lambda: all(bridge.cancels(goal) for goal in bridge.messages("send_action_goal")))
