"""Rebuilds the models that read photos: `python -m training.photo.train`, with the `train-photo` extra."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from referee.resources import data_folder
from training.photo.chance import Chance
from training.photo.examples import Example, Examples
from training.photo.networks import Classifier, Finder, classifier_loss, finder_loss
from training.photo.numerals import installed_fonts
from training.photo.scene import Scene, random_scene

SEED = 0
SCENES = 6_000
_WARM_UP_STEPS = 200
_STEPS_A_REPORT = 500


class Recipe(NamedTuple):
    name: str
    network: Callable[[], nn.Module]
    example: Callable[[Examples], Example]
    loss: Callable[[Tensor, Tensor], Tensor]
    steps: int
    batch_size: int
    learning_rate: float
    free_axes: dict[int, str]
    """The axes of the input whose length may differ from that in training."""


FINDER = Recipe("finder", Finder, Examples.for_finder, finder_loss, 7_000, 12, 6e-3, {1: "height", 2: "width"})
CLASSIFIER = Recipe("classifier", Classifier, Examples.for_classifier, classifier_loss, 26_000, 64, 3e-3, {0: "crops"})


def train(recipe: Recipe, scenes: Sequence[Scene]) -> nn.Module:
    """The same scenes give the same network, on one machine."""
    torch.manual_seed(SEED)
    examples = Examples(Chance(SEED), scenes)
    network = recipe.network().to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = torch.optim.AdamW(network.parameters(), recipe.learning_rate, weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: trapezoid(step, recipe.steps))
    losses = []
    for step in range(1, recipe.steps + 1):
        pictures, truths = zip(*(recipe.example(examples) for _ in range(recipe.batch_size)), strict=True)
        loss = recipe.loss(network(torch.from_numpy(np.stack(pictures))), torch.from_numpy(np.stack(truths)))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % _STEPS_A_REPORT == 0:
            print(f"{recipe.name}: step {step:,}, loss {fmean(losses[-_STEPS_A_REPORT:]):.3f}", flush=True)
    trained: nn.Module = network.eval()
    return trained


def trapezoid(step: int, steps: int) -> float:
    """The share of the learning rate to use: a short warm-up, a plateau, and a linear decay over the second half."""
    return min((step + 1) / _WARM_UP_STEPS, 1, 2 * (steps - step) / steps)


def export(recipe: Recipe, network: nn.Module, scenes: Sequence[Scene], folder: Path) -> None:
    picture, _ = recipe.example(Examples(Chance(SEED), scenes[:10]))
    torch.onnx.export(
        network,
        (torch.from_numpy(picture[None]),),
        folder / f"{recipe.name}.onnx",
        input_names=["pixels"],
        dynamic_axes={"pixels": recipe.free_axes},
        opset_version=17,
        dynamo=False,  # The newer exporter writes the paths of the source files into the model.
    )


def main() -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    chance, fonts = Chance(SEED), installed_fonts()
    print(f"Rendering {SCENES:,} scenes.", flush=True)
    scenes = [random_scene(chance, fonts) for _ in range(SCENES)]
    folder = data_folder() / "photo"
    for recipe in (FINDER, CLASSIFIER):
        export(recipe, train(recipe, scenes), scenes, folder)
    print(f"Wrote the models in {folder}. Measure them: python -m benchmarks.photo")


if __name__ == "__main__":
    main()
