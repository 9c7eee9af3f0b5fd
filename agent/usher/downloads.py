"""The three models: taken from where the user names, or downloaded once into the cache."""

import os
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from usher_domain.errors import UsherError
from usher_domain.files import cache_folder


@dataclass(frozen=True)
class Download:
    title: str
    address: str
    checksums: dict[str, str]  # SHA-256 of each file under the address. A .zip holds one folder of its own name.
    otherwise: str  # How to name a copy.


VOSK = Download(
    "speech model",
    "https://alphacephei.com/vosk/models",
    {"vosk-model-small-en-us-0.15.zip": "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"},
    "unpack a copy and name its folder in USHER_VOSK_MODEL",
)
ENCODER = Download(
    "sentence encoder",
    "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main",
    {
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
    "name the folder of a copy in USHER_ENCODER_MODEL",
)
VOICE = Download(
    "voice",
    "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium",
    {
        "en_US-ljspeech-medium.onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "en_US-ljspeech-medium.onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    },
    "name a Piper voice's .onnx file in USHER_VOICE",
)


def encoder_folder() -> Path:
    """The folder that holds onnx/model_quantized.onnx and tokenizer.json."""
    named = _from_environment("USHER_ENCODER_MODEL")
    if named is None:
        return fetch(ENCODER)
    for name in ENCODER.checksums:
        if not (named / name).is_file():
            raise UsherError(f"{named} has no {name}. USHER_ENCODER_MODEL must name a copy of Xenova/all-MiniLM-L6-v2.")
    return named


def vosk_folder(named: Path | None) -> Path:
    named = named or _from_environment("USHER_VOSK_MODEL")
    if named is None:
        return fetch(VOSK) / next(iter(VOSK.checksums)).removesuffix(".zip")
    if not named.is_dir():
        raise UsherError(f"{named} is not a folder. --vosk-model and USHER_VOSK_MODEL name an unpacked Vosk model.")
    return named


def voice_file(named: Path | None) -> Path:
    """A Piper voice's .onnx file, which has its .onnx.json beside it."""
    named = named or _from_environment("USHER_VOICE")
    if named is None:
        return fetch(VOICE) / next(iter(VOICE.checksums))
    for path in (named, Path(f"{named}.json")):
        if not path.is_file():
            raise UsherError(f"There is no file {path}. A Piper voice is an .onnx file with its .onnx.json beside it.")
    return named


def fetch(download: Download) -> Path:
    """The download's folder. It appears only once it is whole, so its being there is the only check needed."""
    version = "".join(checksum[:4] for checksum in download.checksums.values())
    folder = cache_folder() / "models" / f"{download.title.replace(' ', '-')}-{version}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
            draft = Path(scratch) / "draft"
            for name in download.checksums:
                _fetch_file(download, name, draft / name)
            draft.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # Otherwise another process was quicker.
            raise UsherError(
                f"Cannot write to {folder.parent}: {error.strerror}. Name another folder in USHER_CACHE."
            ) from error
    return folder


def _fetch_file(download: Download, name: str, path: Path) -> None:
    import pooch
    import requests

    url = f"{download.address}/{name}"
    print(f"Downloading the {download.title}, once: {url}", file=sys.stderr)
    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=1 << 16, timeout=60)
    try:
        pooch.retrieve(url, download.checksums[name], fname=path.name, path=path.parent, downloader=downloader)
    except (requests.RequestException, ValueError) as error:
        if isinstance(error, requests.HTTPError) and error.response is not None:
            cause = f"the server answered {error.response.status_code}"
        elif isinstance(error, requests.RequestException):
            cause = "the connection failed"
        else:
            cause = "what arrived has the wrong checksum"
        raise UsherError(
            f"Could not download the {download.title} from {url}: {cause}. "
            f"Check the network and try again, or {download.otherwise}."
        ) from error
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            archive.extractall(path.parent)
        path.unlink()


def _from_environment(variable: str) -> Path | None:
    return Path(value) if (value := os.environ.get(variable)) else None
