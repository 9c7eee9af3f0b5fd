"""A real `usher serve` in a process of its own, on a free loopback port."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from usher_domain.errors import UsherError


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[str]"
    port: int

    def megabytes(self) -> float:
        """Resident in memory."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) * 1024 / 1e6


@contextmanager
def serving(*options: str, log: IO[str] | None = None) -> Iterator[Server]:
    command = [sys.executable, "-c", "from usher.cli.main import run; run()", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            port = process.stdout and re.search(r":(\d+)/", process.stdout.readline())
            if not port:
                raise UsherError("`usher serve` did not start.")
            yield Server(process, int(port[1]))
        finally:
            process.terminate()
