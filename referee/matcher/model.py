"""The trained model behind `ask`, and its file."""

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.errors import RefereeError
from referee.hints import Hint
from referee.matcher.classifier import Classifier, Output, Rows
from referee.matcher.lexicon import Lexicon
from referee.text.language import language, language_folder
from referee.text.messages import Message

NO_ENTRY = "none"
"""The label of questions that the rulebook does not answer."""

_PREFIX = struct.Struct("<III")
"""The checksum of all that follows, the size of the JSON header, and the number of features."""


class Calibration(NamedTuple):
    """How far to trust the classifier, as measured on questions that it was not trained on."""

    sharpness: float
    """Turns scores into probabilities."""
    answer_from: float
    """By how much an entry must be likelier than there being none, to be given as the answer."""


class Model(NamedTuple):
    lexicon: Lexicon
    classifier: Classifier
    calibration: Calibration
    fingerprint: str
    """Of everything that the model was built from."""

    def to_bytes(self) -> bytes:
        output, (keys, bounds, weights) = self.classifier
        header = json.dumps([self.fingerprint, self.calibration, self.lexicon, output]).encode()
        body = header + struct.pack(f"<{2 * len(keys) + 1}I", *keys, *bounds) + weights
        return _PREFIX.pack(zlib.crc32(body), len(header), len(keys)) + body

    @staticmethod
    def from_bytes(content: bytes) -> "Model":
        checksum, header_size, size = _PREFIX.unpack_from(content)
        body = memoryview(content)[_PREFIX.size :]
        if zlib.crc32(body) != checksum:
            raise ValueError("wrong checksum")
        fingerprint, calibration, lexicon, output = json.loads(bytes(body[:header_size]))
        weights_at = header_size + 4 * (2 * size + 1)
        index = _integers(body[header_size:weights_at])
        rows = Rows(index[:size], index[size:], body[weights_at:])
        return Model(Lexicon(*lexicon), Classifier(Output(*output), rows), Calibration(*calibration), fingerprint)


def _integers(content: memoryview) -> Sequence[int]:
    """Little-endian 32-bit integers. `struct` would spend milliseconds on making an object of each."""
    integers = array("I")
    integers.frombytes(content)
    if sys.byteorder == "big":
        integers.byteswap()
    return integers


def model_file() -> Path:
    """That of the request's language."""
    return language_folder(language()) / "ask-model.bin"


def load_model(file: Path | None = None) -> Model:
    """The shipped model for the request's language, or the one in `file`."""
    return _model_in(file or model_file())


@cache
def _model_in(file: Path) -> Model:
    try:
        return Model.from_bytes(file.read_bytes())
    except (OSError, ValueError, struct.error) as error:
        raise RefereeError(
            Message(
                "The model that matches questions, {file}, is missing or damaged. Install rummikub-referee again.",
                file=file,
            ),
            hint=Hint.BROWSE_RULES,
        ) from error
