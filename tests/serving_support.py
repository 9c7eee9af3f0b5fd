"""Clients for a real `usher serve`, and a small site to serve."""

import json
import shutil
from contextlib import contextmanager

import requests
from websockets.sync.client import connect

from usher_domain.files import DEMO_SITE

WEBHOOK = "/webhooks/rest/webhook"
PATIENCE = 60  # Seconds. Only a failing test waits so long.


def demo_copy(folder):
    """With a room so near that the robot soon arrives."""
    shutil.copytree(DEMO_SITE, folder, dirs_exist_ok=True)
    with (folder / "rooms.csv").open("a") as rooms:
        rooms.write("G99,Parcel Locker,locker,0,,,,17,-9.5\n")
    with (folder / "waypoints.csv").open("a") as waypoints:
        waypoints.write("g-locker,0,17,-9\n")
    with (folder / "paths.csv").open("a") as paths:
        paths.write("g-entrance,g-locker,corridor\ng-locker,G99,corridor\n")
    return folder


class Client:
    def __init__(self, server):
        self.server, self.port, self.url = server, server.port, f"http://127.0.0.1:{server.port}"

    def call(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=PATIENCE, **options)

    def say(self, sender, message):
        response = self.call("POST", WEBHOOK, json={"sender": sender, "message": message})
        assert response.status_code == 200, response.text
        return response.json()

    def text(self, sender, message):
        return " ".join(one["text"] for one in self.say(sender, message))

    @contextmanager
    def page(self, query="", **options):
        with connect(f"ws://127.0.0.1:{self.port}/kiosk{query}", proxy=None, max_queue=None, **options) as socket:
            yield Page(socket)


class Page:
    """Stands where the kiosk page does."""

    def __init__(self, socket):
        self.socket, self.seen = socket, []

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def stream(self, pcm):
        for start in range(0, len(pcm), 2048):
            self.socket.send(pcm[start : start + 2048])

    def next(self, kind, **fields):
        while True:
            data = self.socket.recv(PATIENCE)
            message = json.loads(data) if isinstance(data, str) else {"type": "audio", "bytes": len(data)}
            self.seen.append(message)
            if message["type"] == kind and fields.items() <= message.items():
                return message

    def ask(self, text):
        self.send("say", text=text)
        return self.next("reply")
