"""The word reader's network: grey strips in, the chance of each shape at each step out (CTC)."""

import unicodedata

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...vision.words.alphabet import SHAPES, Kind, bare

_CHANNELS = 160


class WordNetwork(nn.Module):
    parts: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            _layer(1, 24, (5, 5), (2, 2)),
            _layer(24, 48, (3, 3), (2, 2)),
            _layer(48, 48, (3, 3)),
            _layer(48, 64, (3, 3), (2, 1)),
            _layer(64, _CHANNELS, (4, 1)),
        )
        self.blocks = nn.ModuleList(
            _layer(_CHANNELS, _CHANNELS, (1, 3), spread=step) for step in (1, 2, 4, 1, 1)
        )
        self.context = nn.Conv2d(_CHANNELS, _CHANNELS, 1)
        # A letter's weights are the sum of its own, its bare letter's and its accents', so that rare
        # letters learn from common ones.
        self.register_buffer("parts", _parts())
        self.part_weights = nn.Parameter(torch.randn(self.parts.shape[1], _CHANNELS) * 0.01)
        self.shape_biases = nn.Parameter(torch.tensor([5.0] + [0.0] * (len(SHAPES) - 1)))
        self.kind = nn.Sequential(nn.Linear(2 * _CHANNELS, 96), nn.ReLU(), nn.Linear(96, len(Kind)))

    def forward(self, strips: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of the shapes (strip, step, shape) and of the kinds (strip, kind)."""
        features = self.stem(_levelled(strips)[:, None])
        for index, block in enumerate(self.blocks):
            features = features + block(features)
            if index == 1:
                # The font, the case and the blur are the same all along a strip.
                features = features + self.context(features.mean(dim=3, keepdim=True))
        steps = features.squeeze(2).transpose(1, 2)
        shapes = functional.linear(steps, self.parts @ self.part_weights, self.shape_biases)
        return shapes, self.kind(torch.cat([steps.mean(dim=1), steps.amax(dim=1)], dim=1))


def _levelled(strips: Tensor) -> Tensor:
    """Even out brightness and contrast along each strip, which takes out shadows and glare."""
    centred = strips - _smoothed(strips.mean(dim=1, keepdim=True))
    power = (centred * centred).mean(dim=1, keepdim=True)
    return centred / torch.sqrt(_smoothed(power) + 0.08 * power.mean(dim=2, keepdim=True) + 1)


def _smoothed(columns: Tensor) -> Tensor:
    return functional.avg_pool1d(columns, 25, 1, 12, count_include_pad=False)


def _layer(
    inputs: int, outputs: int, kernel: tuple[int, int], stride: tuple[int, int] = (1, 1), spread: int = 1
) -> nn.Module:
    padding = (kernel[0] // 2 * (kernel[0] % 2), kernel[1] // 2 * spread)
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, (1, spread), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def _parts() -> Tensor:
    made_of = [{shape, bare(shape), *unicodedata.normalize("NFD", shape)} for shape in SHAPES]
    parts = sorted(set().union(*made_of))
    return torch.tensor([[float(part in own) for part in parts] for own in made_of])
