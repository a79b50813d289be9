"""The three small networks. Each takes pictures channels last, and gives its outputs side by side."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .truth import KEY_LETTERS, KINDS


def conv_block(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv_block(width, width), *list(conv_block(width, width))[:2])

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.body(features))


class Detector(nn.Module):
    """For each 8 x 8 cell: logits for a card's and a key card's centre, the offset to it, and its shape."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            conv_block(3, 16, 2), conv_block(16, 32, 2), conv_block(32, 48, 2), conv_block(48, 48)
        )
        self.middle = nn.Sequential(conv_block(48, 80, 2), Residual(80))
        self.coarse = nn.Sequential(conv_block(80, 96, 2), Residual(96), conv_block(96, 80, size=1))
        self.merge = conv_block(80, 48)
        out = nn.Conv2d(64, 11, 1)
        nn.init.constant_(out.get_parameter("bias")[:2], -4)
        self.head = nn.Sequential(conv_block(48, 48), conv_block(48, 64, size=1), out)

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels.permute(0, 3, 1, 2).float() / 128 - 1)
        middle = self.middle(fine)
        middle = self.merge(middle + functional.interpolate(self.coarse(middle), scale_factor=2.0))
        return self.head(fine + functional.interpolate(middle, scale_factor=2.0))


class TileReader(nn.Module):
    """For each crop: logits for what lies there and how, and the offsets of its four corners."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv_block(3, 16, 2),
            conv_block(16, 32, 2),
            conv_block(32, 32),
            conv_block(32, 64, 2),
            Residual(64),
            conv_block(64, 64, 2),
        )
        self.head = nn.Sequential(
            nn.Flatten(), nn.Linear(64 * 12, 192), nn.ReLU(), nn.Linear(192, len(KINDS) + 8 + 3)
        )

    def forward(self, crops: Tensor) -> Tensor:
        output = self.head(self.body(crops.permute(0, 3, 1, 2)))
        others, lean, upside_down = output[:, :-2], output[:, -2:-1], output[:, -1:]
        # The side that a design leans to swaps both in a mirror and on a half turn. Given that rule,
        # the network learns mirror images at once; left to find it, it stalls.
        mirrored = lean * torch.tanh(upside_down.detach() / 2)
        return torch.cat([others, mirrored, upside_down], dim=1)


class KeyReader(nn.Module):
    """For each crop: logits for its 25 cells and for what kind of card it is, and its corners' offsets."""

    def __init__(self) -> None:
        super().__init__()
        self.local = nn.Sequential(
            conv_block(3, 16, 2), conv_block(16, 32, 2), conv_block(32, 48, 2, 4), conv_block(48, 48)
        )
        self.whole = nn.Sequential(
            conv_block(48, 64, 2), conv_block(64, 48), nn.Flatten(), nn.Linear(48 * 25, 160), nn.ReLU()
        )
        self.light = nn.Linear(160, 48)
        self.cells = nn.Sequential(conv_block(48, 48, size=1), nn.Conv2d(48, len(KEY_LETTERS), 1))
        self.head = nn.Linear(160, 8 + 4)

    def forward(self, crops: Tensor) -> Tensor:
        local = self.local(crops.permute(0, 3, 1, 2))
        whole = self.whole(local)
        cells = self.cells(local[:, :, 2:7, 2:7] + self.light(whole)[:, :, None, None])
        return torch.cat([cells.permute(0, 2, 3, 1).flatten(1), self.head(whole)], dim=1)
