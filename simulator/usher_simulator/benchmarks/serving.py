"""A real `usher serve` in a process of its own, on a free loopback port."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from usher_domain.errors import UsherError
from usher_simulator.benchmarks.processes import USHER, megabytes


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[str]"
    port: int

    def megabytes(self) -> float:
        return megabytes(self.process.pid)


@contextmanager
def serving(*options: str, log: IO[str] | None = None) -> Iterator[Server]:
    command = [*USHER, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            port = process.stdout and re.search(r":(\d+)/", process.stdout.readline())
            if not port:
                raise UsherError("`usher serve` did not start.")
            yield Server(process, int(port[1]))
        finally:
            process.terminate()
