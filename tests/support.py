"""Helpers that tests in several folders share."""

import os
import shutil
import socket

import pytest


def unavailable(reason):
    """Skip for want of a model or program, except in CI, which must have them all."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or unavailable(f"{name} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
