"""The two convolutional networks, and their losses. Both take pictures as bytes, with the channels last."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from referee.photo.outputs import CLASSIFIER_OUTPUTS, COLOUR, CORRECTION, DROP, NUMBER, UPRIGHT
from referee.photo.pyramid import CROP_HEIGHT, CROP_WIDTH


class Finder(nn.Module):
    """Fully convolutional: a heat map of numerals, as in CenterNet."""

    def __init__(self) -> None:
        super().__init__()
        head = nn.Conv2d(32, 2, 1)
        head.bias = nn.Parameter(torch.tensor([-3.0, 0.0]))  # Most cells hold no numeral.
        self.layers = nn.Sequential(
            _halving(3, 16), _halving(16, 32), _layer(32, 24), _layer(24, 24, dilation=2), _layer(24, 32), head
        )

    def forward(self, pictures: Tensor) -> Tensor:
        maps: Tensor = self.layers(pictures.permute(0, 3, 1, 2).float() / 64 - 2)
        return maps


class Classifier(nn.Module):
    """Says whether a crop shows an upright tile, which tile it is, and how to correct the crop's pose."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_halving(3, 32), _layer(32, 48, stride=2), _layer(48, 48), _layer(48, 80, stride=2), _layer(80, 80)),
            nn.Flatten(),
            nn.Linear(80 * (CROP_HEIGHT // 8) * (CROP_WIDTH // 8), 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, CLASSIFIER_OUTPUTS),
        )
        self.units: Tensor
        self.register_buffer("units", torch.ones(CLASSIFIER_OUTPUTS))
        self.units[CORRECTION] = self.units[DROP] = 0.1

    def forward(self, crops: Tensor) -> Tensor:
        pixels = crops.permute(0, 3, 1, 2).float()
        brightness = pixels.mean(dim=(1, 2, 3), keepdim=True) + 12
        outputs: Tensor = self.layers(pixels * (3 / brightness) - 2.7)
        return outputs * self.units


def finder_loss(maps: Tensor, truth: Tensor) -> Tensor:
    """A focal loss on the heat map, and an L1 loss on the size wherever there is a numeral."""
    heat = truth[:, 0]
    entropy = functional.binary_cross_entropy_with_logits(maps[:, 0], heat, reduction="none")
    focus = (maps[:, 0].sigmoid() - heat).abs() + 0.02
    near = heat * (heat > 0.3)
    return 40 * (entropy * focus).mean() + ((maps[:, 1] - truth[:, 1]).abs() * near).sum() / (near.sum() + 1)


def classifier_loss(outputs: Tensor, truth: Tensor) -> Tensor:
    """Only an upright tile has a number and a pose to learn, and only a numbered one a colour."""
    upright = truth[:, UPRIGHT] > 0
    numbered = upright & (truth[:, NUMBER.start] == 0)
    geometry = slice(CORRECTION.start, DROP + 1)
    return (
        2 * functional.binary_cross_entropy_with_logits(outputs[:, UPRIGHT], truth[:, UPRIGHT])
        + functional.cross_entropy(outputs[upright, NUMBER], truth[upright, NUMBER], label_smoothing=0.01)
        + 0.8 * functional.cross_entropy(outputs[numbered, COLOUR], truth[numbered, COLOUR], label_smoothing=0.01)
        + 14 * functional.smooth_l1_loss(outputs[upright, geometry], truth[upright, geometry], beta=0.03)
    )


def _halving(inputs: int, outputs: int) -> nn.Module:
    """An even kernel keeps each output centred on the pixels that it stands for."""
    return _normalised(nn.Conv2d(inputs, outputs, 4, stride=2, padding=1, bias=False))


def _layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    return _normalised(nn.Conv2d(inputs, outputs, 3, stride, padding=dilation, dilation=dilation, bias=False))


def _normalised(convolution: nn.Conv2d) -> nn.Module:
    return nn.Sequential(convolution, nn.BatchNorm2d(convolution.out_channels), nn.ReLU(inplace=True))
