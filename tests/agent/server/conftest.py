"""One server for the tests that need no options of their own."""

import pytest

from serving_support import Client, demo_copy
from usher_simulator.benchmarks.serving import serving


@pytest.fixture(scope="session")
def served_site(tmp_path_factory):
    return demo_copy(tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="session")
def client(served_site, tmp_path_factory):
    with (tmp_path_factory.mktemp("log") / "log").open("w+") as log:
        with serving("--site", str(served_site), log=log) as server:
            yield Client(server)
        log.seek(0)
        assert "usher/server" not in log.read()  # No traceback of ours.
        assert server.process.returncode == 0
