"""A private PulseAudio server whose null sinks stand in for a room's microphone and speaker."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from usher.speech.audio import RATE, to_pcm
from usher_domain.errors import UsherError
from usher_domain.words import fold

_RAW = ["--raw", "--format=s16le", f"--rate={RATE}"]
_SILENCE = 0.02  # Below this share of its peak, the ends of a synthetic sentence are silence.


def visitor_says(text: str, voice: str = "rms") -> bytes:
    """A flite voice's words, from their first sound to their last."""
    if not shutil.which("flite"):
        raise UsherError("Synthetic visitors need flite. Install it.")
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["flite", "-voice", voice, "-t", fold(text), "-o", file.name], check=True)
        samples, rate = soundfile.read(file.name, dtype="float32")
    samples /= np.abs(samples).max()
    sounding = np.flatnonzero(np.abs(samples) > _SILENCE)
    return to_pcm(0.6 * samples[sounding[0] : sounding[-1] + 1], rate)


@dataclass(frozen=True)
class VirtualRoom:
    """Whatever is played into the sink `room` reaches the default microphone. The default speaker is `room` too."""

    environment: dict[str, str]

    def control(self, *arguments: str) -> str:
        return subprocess.check_output(["pactl", *arguments], env=self.environment, text=True).strip()

    def add_sink(self, name: str) -> str:
        """Returns the module's number. The sink's microphone is called "Monitor of NAME"."""
        properties = f"sink_properties=device.description={name}"
        return self.control(
            "load-module", "module-null-sink", f"sink_name={name}", f"rate={RATE}", "norewinds=1", properties
        )

    def play(self, pcm: bytes, sink: str = "room") -> None:
        subprocess.run(["pacat", "-d", sink, *_RAW, "--channels=1"], input=pcm, env=self.environment, check=True)

    @contextmanager
    def recording(self, sink: str, channels: int = 1) -> Iterator[Callable[[], bytes]]:
        """Gives a function that returns the sink's sound so far."""
        command = ["parec", "-d", f"{sink}.monitor", *_RAW, f"--channels={channels}", "--latency-msec=30"]
        with (
            tempfile.NamedTemporaryFile() as file,
            subprocess.Popen(command, stdout=file, env=self.environment) as parec,
        ):
            try:
                yield Path(file.name).read_bytes
            finally:
                parec.terminate()


@contextmanager
def virtual_room() -> Iterator[VirtualRoom]:
    if not shutil.which("pulseaudio"):
        raise UsherError("A virtual sound card needs PulseAudio. Install pulseaudio and pulseaudio-utils.")
    with tempfile.TemporaryDirectory() as folder:
        socket = f"{folder}/socket"
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with subprocess.Popen(command, env=os.environ | private, stderr=subprocess.DEVNULL) as server:
            try:
                room = VirtualRoom(os.environ | {"PULSE_SERVER": f"unix:{socket}"})
                while subprocess.run(["pactl", "info"], env=room.environment, capture_output=True).returncode:
                    if server.poll() is not None:
                        raise UsherError("PulseAudio would not start. Run `pulseaudio -n` to see why.")
                    time.sleep(0.05)
                room.add_sink("room")
                yield room
            finally:
                server.terminate()
