"""The one audio format between stages, 16 kHz mono int16, and reading recordings into it."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from usher_domain.errors import UsherError

RATE = 16000
FRAME_SAMPLES = 512  # What the voice-activity detector takes.
FRAME_BYTES = 2 * FRAME_SAMPLES
FRAME_SECONDS = FRAME_SAMPLES / RATE
LONGEST_RECORDING_SECONDS = 60

Samples = NDArray[np.float32]


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def to_pcm(samples: Samples, rate: int = RATE) -> bytes:
    return bytes((soxr.resample(samples, rate, RATE).clip(-1, 1) * 32767).astype("<i2").tobytes())


def to_samples(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def split_frames(pcm: bytes) -> list[bytes]:
    """The whole frames in `pcm`."""
    return [pcm[start : start + FRAME_BYTES] for start in range(0, len(pcm) - FRAME_BYTES + 1, FRAME_BYTES)]


def decibels(frame: bytes) -> float:
    """Loudness below full scale, down to -90."""
    return float(10 * np.log10(to_samples(frame).var() + 1e-9))


def read_recording(path: Path) -> bytes:
    """The recording's loudest channel, at a standard volume."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames > LONGEST_RECORDING_SECONDS * sound.samplerate:
                raise UsherError(f"{path} is longer than {LONGEST_RECORDING_SECONDS} seconds. Cut it to one turn.")
            channels, rate = np.nan_to_num(sound.read(dtype="float32", always_2d=True)), sound.samplerate
    except OSError as error:
        raise UsherError(f"Cannot read {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        raise UsherError(f"{path} is not a readable recording. Save it as WAV, FLAC or OGG.") from error
    # Averaging the channels would cancel a pair that is out of phase.
    samples = channels[:, np.abs(channels).sum(axis=0).argmax()]
    return to_pcm(samples * (0.6 / max(np.abs(samples).max(initial=0), 0.003)), rate)
