"""The network that says what a board's looks mean, from the measurements of `vision.screens.looks`."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...vision.screens.looks import AMOUNTS, LOOK_SIZE, PARTS
from ...vision.screens.views import COLOURS, SIGNS
from .boards import COLOUR, COVERED, TOKEN, UNSEEN
from .examples import IGNORED
from .networks import Comparison
from .signs import SignSpotter

_OPPONENTS = torch.tensor([[1 / 3, 1 / 3, 1 / 3], [1, 0, -1], [-0.5, 1, -0.5]]).T / 128
"""From red, green and blue to lightness, warmth and greenness."""
_MID_GREY = torch.tensor([1.0, 0, 0])
_CONTRASTS = (
    ("ink", "paper"), ("rim", "fill"), ("inner rim", "fill"), ("odd side", "fill"),
    ("mark", "fill"), ("extra", "fill"), ("upper", "lower"), ("paper", "fill"), ("bar", "fill"),
)  # fmt: skip
_SIGN_SCALE = 2
"""Softens a sign's logit, so that the judge can still tell a sure one from a likely one."""
_GROUPINGS, _GROUPING_SIZE = 4, 6
_JUDGES = 3
_CLASSES = 2 * len(COLOURS) + 1


def _described(looks: Tensor, signs: Tensor) -> Tensor:
    """Each card's colours: as they are, against one another, and against the board's commonest look."""
    colours = looks[..., :-AMOUNTS].reshape(-1, 25, len(PARTS), 3) @ _OPPONENTS
    colours = colours - _MID_GREY
    ones, others = ([PARTS.index(pair[side]) for pair in _CONTRASTS] for side in (0, 1))
    contrasts = colours[:, :, ones] - colours[:, :, others]
    # Thin type is blurred into its paper, which changes the strength of its colour but not the hue.
    ink = contrasts[:, :, 0] / (contrasts[:, :, 0].norm(dim=2, keepdim=True) + 0.05)
    fill = colours[:, :, 0]
    hue = fill[..., 1:] / (fill[..., 1:].norm(dim=2, keepdim=True) + 0.04)
    amounts = torch.cat([looks[..., -AMOUNTS:], (signs / _SIGN_SCALE).sigmoid()], dim=2)
    edges = colours[:, :, [PARTS.index(part) for part in ("ink", "rim", "inner rim", "bar")]].flatten(2)
    compared = torch.cat([2.5 * fill, edges, ink, contrasts[:, :, 0] / 2, amounts / 2], dim=2)
    commonest = _alike(4 * fill).sum(dim=2, keepdim=True).softmax(dim=1)
    # A slight tint matters as much as a strong one.
    apart = 5 * (compared - (commonest * compared).sum(dim=1, keepdim=True))
    apart = apart.sign() * (apart.abs() + (apart.square() + 1).sqrt()).log() / 2
    parts = [colours.flatten(2), (3 * contrasts.flatten(2)).tanh(), ink, hue, 2 * amounts - 1, apart]
    return torch.cat(parts, dim=2)


def _alike(places: Tensor) -> Tensor:
    """For each pair of cards, from 1 if they are at one place down to 0."""
    lengths = places.square().sum(dim=-1, keepdim=True)
    squares = lengths + lengths.transpose(-1, -2) - 2 * places @ places.transpose(-1, -2)
    return 1 / (1 + (4 * squares).square())


class Judge(nn.Module):
    """Groups the cards by look, and reads each group by its size, its colours and the other groups.

    `covered` has a logit for the guessers' view and one for a spymaster's, so that both can be weighed.
    """

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        described = _described(torch.zeros(1, 25, LOOK_SIZE), torch.zeros(1, 25, len(SIGNS))).shape[2]
        self.look = nn.Sequential(nn.Linear(described, 2 * width), nn.SiLU(), nn.Linear(2 * width, width))
        self.place = nn.Linear(described, _GROUPINGS * _GROUPING_SIZE, bias=False)
        self.sizes = nn.Linear(3 * _GROUPINGS, width)
        self.early = Comparison(width, heads=2)
        self.late = nn.Sequential(Comparison(width, heads=2), Comparison(width, heads=2))
        self.guess = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _CLASSES))
        self.tally = nn.Sequential(
            nn.Linear(2 * _CLASSES + len(COLOURS) + 1, width), nn.SiLU(), nn.Linear(width, width)
        )
        self.norm, self.cell, self.view = nn.LayerNorm(width), nn.Linear(width, 9), nn.Linear(width, 2)

    def forward(self, looks: Tensor, signs: Tensor) -> tuple[Tensor, ...]:
        described = _described(looks, signs)
        cells = self._grouped(self.look(described), described)
        cells = self.early(cells)
        # Nine of one colour and eight of another mark a key, and attention is slow to learn to count.
        first = self.guess(cells)
        guess = first.softmax(dim=2)
        counts = guess.sum(dim=1, keepdim=True).expand_as(guess)
        totals = counts[..., : len(COLOURS)] + counts[..., len(COLOURS) : -1]
        own = (guess * counts).sum(dim=2, keepdim=True)
        tallies = torch.cat([2 * guess, counts.log1p() - 0.7, totals / 3 - 1.5, own / 4 - 1], dim=2)
        cells = self.norm(self.late(cells + self.tally(tallies)))
        covered, colours, marks = self.cell(cells).split([2, len(COLOURS), 2], dim=2)
        return covered, colours, marks, self.view(cells.mean(dim=1)), first

    def _grouped(self, cells: Tensor, described: Tensor) -> Tensor:
        """Each card with the size and the mean of its group, under a few learnt measures of likeness."""
        places = self.place(described).reshape(-1, 25, _GROUPINGS, _GROUPING_SIZE).transpose(1, 2)
        alike = _alike(places)
        sizes = alike.sum(dim=3, keepdim=True)
        shares = cells.reshape(-1, 25, _GROUPINGS, cells.shape[2] // _GROUPINGS).transpose(1, 2)
        means = (alike @ shares / sizes).transpose(1, 2).flatten(2)
        told = torch.cat([sizes.log() - 1.5, 2 / sizes, sizes / 6 - 1], dim=3).transpose(1, 2).flatten(2)
        return cells + means + self.sizes(told)

    def losses(self, looks: Tensor, signs: Tensor, labels: Tensor, view: Tensor) -> Tensor:
        """One for each board."""
        covered, colours, marks, said_view, first = self(looks, signs)
        is_covered, colour = labels[..., COVERED], labels[..., COLOUR]
        in_true_view = torch.where(view[:, :1], covered[..., 1], covered[..., 0])
        classes = torch.where(colour == IGNORED, _CLASSES - 1, colour + len(COLOURS) * is_covered)
        tiles = (
            binary_losses(in_true_view, is_covered)
            + _choice(colours, colour)
            + binary_losses(marks[..., 0], labels[..., TOKEN])
            + binary_losses(marks[..., 1], labels[..., UNSEEN]) / 2
            + _choice(first, torch.where(is_covered == IGNORED, IGNORED, classes)) / 5
        )
        return tiles.sum(dim=1) / 5 + binary_losses(said_view, view.long()) @ torch.tensor([1, 0.2])


class Panel(nn.Module):
    """What is shipped: the spotter of signs, and judges whose answers are stacked.

    One judge alone is often sure and wrong about a theme that it has not met.
    """

    outputs = ("covered", "colours", "marks", "view", "signs")

    def __init__(self) -> None:
        super().__init__()
        self.spotter, self.judges = SignSpotter(), nn.ModuleList(Judge() for _ in range(_JUDGES))

    def forward(self, looks: Tensor, pixels: Tensor) -> tuple[Tensor, ...]:
        signs = self.spotter(pixels[0])[None]
        answers = [judge(looks, signs)[:-1] for judge in self.judges]
        return *(torch.stack(each, dim=1) for each in zip(*answers, strict=True)), signs


def binary_losses(logits: Tensor, truth: Tensor) -> Tensor:
    errors = functional.binary_cross_entropy_with_logits(logits, (truth == 1).float(), reduction="none")
    return errors * (truth != IGNORED)


def _choice(logits: Tensor, classes: Tensor) -> Tensor:
    return functional.cross_entropy(logits.transpose(1, 2), classes, reduction="none")
