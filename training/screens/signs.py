"""The part of the judge that sees a card's pixels. It names what is drawn there, but not what that means."""

import torch
from torch import Tensor, nn

from ...vision.screens.views import SIGNS
from ..networks import conv_block

_FAINT = 12
"""Levels. Greater differences are compressed, so that a dim word and a bold one look much alike."""


class SignSpotter(nn.Module):
    """A logit for each of `SIGNS`, from cards that are `narrowed`."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            conv_block(3, 16, 2, 4), conv_block(16, 32, 2), conv_block(32, 32, 2), conv_block(32, 48)
        )
        self.name = nn.Sequential(nn.Linear(2 * 48 + 3, 64), nn.SiLU(), nn.Linear(64, len(SIGNS)))

    def forward(self, pixels: Tensor) -> Tensor:
        colours = pixels.permute(0, 3, 1, 2).float()
        usual = colours[:, :, 2::4, 2::4].mean(dim=(2, 3), keepdim=True)
        apart = colours - usual
        shapes = self.shapes(apart / (apart.abs() * _FAINT + _FAINT**2).sqrt())
        seen = [shapes.amax(dim=(2, 3)), shapes.mean(dim=(2, 3)), usual.flatten(1) / 64 - 2]
        return self.name(torch.cat(seen, dim=1))
