"""The learned reader: a small fine-tuned encoder that turns an answer into claims.

It runs offline, on one thread and one answer at a time, so a mark never depends on other answers.
tools/reader/train.py makes its files.
"""

import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib import resources
from types import ModuleType
from typing import Any

import numpy as np
from scipy.special import expit, softmax

from reportgen.errors import import_extra
from reportgen.grading.reading.claims import DOUBT, ROLES, STATEMENTS, Claim, Claims, Figure
from reportgen.grading.reading.masking import Cast, masked, with_signs
from reportgen.grading.reading.tokens import Reading

FILES = resources.files("reportgen.grading.reading")
MOST_PIECES, LONGEST_WORD = 400, 30


@cache
def vocabulary() -> Mapping[str, int]:
    lines = (FILES / "reader-vocabulary.txt").read_text("utf-8").split("\n")
    return {piece: number for number, piece in enumerate(lines)}


def runtime() -> ModuleType:
    # Its telemetry starts on import, stores an id for the device, and tries the network.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    return import_extra("onnxruntime", "marking")


@cache
def _session() -> Any:
    onnxruntime = runtime()
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    model = (FILES / "reader.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


@lru_cache(maxsize=50_000)
def _pieces(word: str) -> tuple[int, ...]:
    """WordPiece: the longest known start, and then the longest known continuations."""
    known, found, start = vocabulary(), list[int](), 0
    while start < len(word) <= LONGEST_WORD:
        prefix = "##" * bool(start)
        end = next((e for e in range(len(word), start, -1) if prefix + word[start:e] in known), 0)
        if not end:
            break
        found.append(known[prefix + word[start:end]])
        start = end
    return tuple(found) if start == len(word) else (known["[UNK]"],)


def encoded(words: Sequence[tuple[str, int]]) -> tuple[list[int], list[int]]:
    """The pieces' numbers, and the token that each belongs to."""
    pairs = [(piece, at) for word, at in with_signs(words) for piece in _pieces(word)]
    known = vocabulary()
    pairs = [(known["[CLS]"], -1), *pairs[:MOST_PIECES], (known["[SEP]"], -1)]
    return [piece for piece, _ in pairs], [at for _, at in pairs]


@lru_cache(maxsize=4_096)
def _outputs(pieces: tuple[int, ...]) -> Any:
    """With their figures masked, many students' answers are the same."""
    return [own[0] for own in _session().run(None, {"pieces": np.array([pieces])})]


def read(reading: Reading, cast: Cast) -> Claims:
    pieces, tokens = encoded(masked(reading, cast))
    said, attention, roles = _outputs(tuple(pieces))
    places = np.where(np.array(tokens)[:, None] < 0, -1, attention).argmax(0)
    statements = {
        name: Claim(float(probability), tokens[place])
        for name, probability, place in zip(STATEMENTS, expit(said), places, strict=True)
    }
    figures, last = [], {at: place for place, at in enumerate(tokens)}
    for at, token in enumerate(reading.tokens):
        if token[0] == "Q" and at in last:
            chances = softmax(roles[last[at]])
            best, second = np.argsort(-chances)[:2]
            rival = ROLES[second] if chances[second] >= DOUBT else None
            figures.append(
                Figure(reading.quantity(token), ROLES[best], at, rival, float(chances[second]))
            )
    return Claims(reading, statements, tuple(figures), len(pieces) >= MOST_PIECES)
