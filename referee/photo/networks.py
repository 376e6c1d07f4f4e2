"""Runs the two networks, which `training.photo` makes."""

import os
from functools import cache
from typing import Any

import numpy as np

from referee.photo.poses import Floats
from referee.photo.pyramid import Pixels
from referee.resources import data_folder

_CROPS_A_BATCH = 32  # So few stay in the processor's cache.


def run_finder(picture: Pixels) -> Floats:
    """The two maps that `outputs` describes."""
    return np.asarray(_session("finder").run(None, {"pixels": picture[None]})[0][0])


def run_classifier(crops: Pixels) -> Floats:
    """For each crop, the row that `outputs` describes."""
    batches = (crops[at : at + _CROPS_A_BATCH] for at in range(0, len(crops), _CROPS_A_BATCH))
    return np.concatenate([_session("classifier").run(None, {"pixels": batch})[0] for batch in batches])


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def softmax(logits: Floats) -> Floats:
    """Along the last axis."""
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


@cache
def _session(name: str) -> Any:
    # ONNX Runtime reports to its makers, and leaves an identifier on disk, unless this is set before it is loaded.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime  # type: ignore[import-untyped]

    onnxruntime.disable_telemetry_events()  # Some Windows builds go by this instead.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = (data_folder() / "photo" / f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
