"""Words as vectors, from MiniLM."""

import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from usher.downloads import encoder_folder
from usher_domain.words import Words

Vector = NDArray[np.float32]
Features = Literal["default", "words"]

_MOST_PIECES = 510  # MiniLM has 512 positions.
_MOST_PIECES_A_WORD = 6
# The last layer blends the words into one topic. The middle one still knows what each does in its sentence.
_MIDDLE_LAYER = b"/encoder/layer.2/output/LayerNorm/Add_1_output_0"


@dataclass(frozen=True, slots=True)
class Encoded:
    words: Vector  # A row for each word in its context, between the rows of the start and end marks.
    meaning: Vector  # The whole sentence, at unit length, for comparing sentences.


class Encoder(Protocol):
    def encode(self, words: Words) -> Encoded: ...

    def __hash__(self) -> int: ...


class MiniLM:
    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        folder = encoder_folder()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A sentence is too small to share out, and waiting threads spin.
        graph = _with_output((folder / "onnx" / "model_quantized.onnx").read_bytes(), _MIDDLE_LAYER)
        self._session = onnxruntime.InferenceSession(graph, options)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._start, self._end = self._tokenizer.encode("", padding=None).ids
        self._pieces = lru_cache(maxsize=5000)(self._split)
        self._recent = lru_cache(maxsize=16)(self._encode)  # A turn asks for the same sentence more than once.

    def encode(self, words: Words) -> Encoded:
        return self._recent(words)

    def _split(self, word: str) -> list[int]:
        pieces: list[int] = self._tokenizer.encode(word[:40], add_special_tokens=False, padding=None).ids
        return pieces[:_MOST_PIECES_A_WORD]

    def _encode(self, words: Words) -> Encoded:
        pieces = [(row, piece) for row, word in enumerate(words, start=1) for piece in self._pieces(word)]
        rows, ids = zip((0, self._start), *pieces[:_MOST_PIECES], (len(words) + 1, self._end), strict=True)
        batch = np.array([ids], dtype=np.int64)
        inputs = {"input_ids": batch, "attention_mask": np.ones_like(batch), "token_type_ids": np.zeros_like(batch)}
        [last], [middle] = self._session.run(None, inputs)
        owns = (np.arange(len(words) + 2)[:, None] == rows).astype(np.float32)
        owns /= owns.sum(axis=1, keepdims=True).clip(1)
        return Encoded(owns @ middle, _unit_length(last.mean(axis=0)))


class BagOfWords:
    """Stands in for MiniLM under `--features words`: sentences are alike when they share words."""

    def encode(self, words: Words) -> Encoded:
        meaning = np.zeros(1024, np.float32)
        for word in words:
            meaning[zlib.crc32(word[:5].encode()) % len(meaning)] = min(len(word), 5) ** 2
        return Encoded(np.zeros((len(words) + 2, 0), np.float32), _unit_length(meaning))


@cache
def load_encoder(features: Features) -> Encoder:
    return MiniLM() if features == "default" else BagOfWords()


def _with_output(model: bytes, name: bytes) -> bytes:
    """Protobuf merges what is appended, so these bytes add `graph { output { name } }` to an ONNX model."""
    for field in (1, 12, 7):
        name = bytes([field << 3 | 2, len(name)]) + name
    return model + name


def _unit_length(vector: Vector) -> Vector:
    return vector / np.float32(np.linalg.norm(vector) or 1)
