"""Runs the real commands on one site, and yields a figure for each thing that they do."""

import json
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import soundfile
from websockets.sync.client import connect

from usher.speech.audio import RATE
from usher_domain.building import Site
from usher_domain.errors import UsherError
from usher_simulator.benchmarks.processes import USHER, cpu_seconds, timed
from usher_simulator.benchmarks.rest import Client, Spread
from usher_simulator.benchmarks.serving import Server, serving
from usher_simulator.benchmarks.virtual_room import virtual_room, visitor_says
from usher_simulator.benchmarks.width.questions import questions
from usher_simulator.benchmarks.width.sites import append
from usher_simulator.benchmarks.width.table import Figure, Limit

_QUESTIONS_A_KIND = 40
_WARM_UP = ("where is the post room", "where is Zebulon Quigg", "how do I get to the nearest toilet")
_NEWCOMER = ("Ottoline Vandersloot", "", "", "301", "+44 113 4999999", "")
_GIVE_UP_SECONDS = 60


@dataclass(frozen=True)
class Probes:
    folder: Path
    site: Site

    def figures(self) -> Iterator[Figure]:
        asked = questions(self.site, _QUESTIONS_A_KIND)
        recordings = self._record(asked)
        yield from self._chat(asked, recordings)
        yield from self._serve([text for texts in asked.values() for text in texts])
        yield from self._commands(recordings[0])

    def _record(self, asked: dict[str, list[str]]) -> list[Path]:
        texts = [text for texts in asked.values() for text in texts[:1]]
        paths = [self.folder.with_name(f"question-{number}.wav") for number in range(len(texts))]
        for text, path in zip(texts, paths, strict=True):
            soundfile.write(path, np.pad(np.frombuffer(visitor_says(text), "<i2"), RATE // 4), RATE)
        return paths

    def _chat(self, asked: dict[str, list[str]], recordings: list[Path]) -> Iterator[Figure]:
        command = [*USHER, "chat", "--json", "--site", str(self.folder)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:

            def say(line: str) -> None:
                print(line, file=chat.stdin, flush=True)
                answer = chat.stdout and chat.stdout.readline()
                if not answer or "error" in json.loads(answer):
                    raise UsherError(f"`usher chat` failed on {line!r}: {answer}")

            def first_turn(line: str) -> float:
                say("/restart")
                return _seconds(lambda: say(line))

            say(f"tell me where {self.site.people[0].name} sits")
            yield Figure("`chat`, to its first answer", cpu_seconds(chat.pid), "s", Limit.LINEAR)
            for line in _WARM_UP:
                say(line)
            for kind, texts in asked.items():
                yield Figure(f"`chat`, a turn with {kind}", 1000 * median(map(first_turn, texts)), "ms", Limit.TURN)
            before = cpu_seconds(chat.pid)
            say(f"/wav {recordings[0]}")
            yield Figure("`chat`, a site's first recording ever", cpu_seconds(chat.pid) - before, "s", Limit.LINEAR)
            waits = [first_turn(f"/wav {path}") for path in recordings]
            yield Figure("`chat`, a later recording", 1000 * median(waits), "ms", Limit.TURN)

    def _serve(self, texts: list[str]) -> Iterator[Figure]:
        random.Random(0).shuffle(texts)
        texts, parsed, typed = texts[:-60], texts[-60:-30], texts[-30:]
        with serving("--site", str(self.folder)) as server, closing(Client(server.port)) as client:
            client.say("first", _WARM_UP[0])
            yield Figure("`serve`, to its first answer", cpu_seconds(server.process.pid), "s", Limit.LINEAR)
            client.converse("warm-up", _WARM_UP)
            spread = Spread.of([turn.seconds for turn in client.converse("visitor", texts)])
            yield Figure("`serve`, a REST turn of any kind", spread.median, "ms", Limit.TURN)
            yield Figure("`serve`, its 95th percentile", spread.p95, "ms", Limit.TURN)
            waits = [_seconds(partial(client.post, "/model/parse", text=text)) for text in parsed]
            yield Figure("`serve`, `/model/parse`", 1000 * median(waits), "ms", Limit.TURN)
            yield Figure("`serve`, memory", server.megabytes(), "MB", Limit.LINEAR)
            yield Figure("`serve`, from an edit to its effect", self._reload(client), "s", Limit.EDIT)
            yield Figure("`serve`, a turn typed on the kiosk page", 1000 * _kiosk(server, typed), "ms", Limit.TURN)

    def _reload(self, client: Client) -> float:
        name, phone = _NEWCOMER[0], _NEWCOMER[4]
        append(self.folder / "people.csv", [_NEWCOMER])
        began = time.perf_counter()
        while phone not in client.say("operator", f"what is the phone number of {name}").reply:
            if time.perf_counter() - began > _GIVE_UP_SECONDS:
                raise UsherError(f"An edit had no effect in {_GIVE_UP_SECONDS} seconds.")
            time.sleep(0.05)
        return time.perf_counter() - began

    def _commands(self, recording: Path) -> Iterator[Figure]:
        site, work, last = ("--site", self.folder), self.folder.parent, self.site.people[-1]

        def run(title: str, *arguments: str | Path, typed: str = "") -> Figure:
            cost = timed([*USHER, *arguments], work / "command.log", typed)
            return Figure(title, cost.cpu_seconds, "s", Limit.LINEAR)

        with virtual_room() as room:
            cost = timed([*USHER, "talk", recording, *site], work / "command.log", variables=room.environment)
            yield Figure("`talk`, one recording answered aloud", cost.cpu_seconds, "s", Limit.LINEAR)
        yield run("`simulate`, 20 dialogs", "simulate", *site, "--dialogs=20", "--wer=10", "--jobs=1", "--out", work)
        exports = ("--people", self.folder / "people.csv", "--rooms", self.folder / "rooms.csv")
        yield run("`init`", "init", work / "imported", *exports)
        yield run("`check`", "check", *site)
        yield run("`map`, all floors", "map", *site, "-o", work / "floors.svg")
        yield run("`map`, one route", "map", last.room, *site, "-o", work / "route.png")
        yield run("`report`", "report", *site)
        yield run("`teach`, one alias", "teach", *site, typed="where is the snug\n/name the snug = Post Room\n")


def _kiosk(server: Server, texts: list[str]) -> float:
    with connect(f"ws://127.0.0.1:{server.port}/kiosk", proxy=None, max_size=None) as page:

        def say(text: str) -> None:
            page.send(json.dumps({"type": "say", "text": text}))
            while json.loads(page.recv(_GIVE_UP_SECONDS))["type"] != "reply":
                pass

        return median(_seconds(partial(say, text)) for text in texts)


def _seconds(do: Callable[[], object]) -> float:
    began = time.perf_counter()
    do()
    return time.perf_counter() - began
