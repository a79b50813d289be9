"""Fits the blend to people's picks, as softmax choices made one after another."""

from collections import Counter
from itertools import permutations

import numpy as np
import torch
from numpy.typing import NDArray

from ...clues.guesser.picking import MISREAD
from .games import SOURCES, Turn

_HIDDEN = 12
_MOST_PICKS = 3


def fit_blend(turns: list[Turn], decay: float = 0.004, steps: int = 250) -> dict[str, NDArray]:
    """The three sources count equally. Each has its own sharpness. The scores take that of machine-made
    clues, which is the cautious one. Cultural Codes, where most clues are for one word, gives theirs."""
    torch.manual_seed(0)
    rows = np.vstack([turn.measures for turn in turns])
    mean, spread = rows.mean(axis=0), rows.std(axis=0)
    # Links are rare, and scaling by their spread would let a handful of turns set a large weight.
    spread = np.where((rows == 0).mean(axis=0) > 0.8, 0.25, spread).astype(np.float32)
    inputs = torch.from_numpy((rows - mean) / spread)
    on_board = torch.tensor([[word < len(turn.measures) for word in range(25)] for turn in turns])
    at_random = on_board / on_board.sum(dim=1, keepdim=True)
    picks = [turn.picks[: min(turn.number, _MOST_PICKS)] for turn in turns]
    # The words that the giver meant are a second person's view of the same clue.
    meant = [turn.targets[:_MOST_PICKS] or made for turn, made in zip(turns, picks, strict=True)]
    groups = _by_count(picks) + _by_count(meant)
    source = torch.tensor([SOURCES.index(turn.source) for turn in turns])
    sizes = Counter(turn.source for turn in turns)
    shares = torch.tensor([0.5 / sizes[turn.source] / len(sizes) for turn in turns])

    weight = torch.zeros(rows.shape[1], requires_grad=True)
    hidden_weight = (0.1 * torch.randn(rows.shape[1], _HIDDEN)).requires_grad_()
    hidden_bias = torch.linspace(-2, 2, _HIDDEN).requires_grad_()
    output_weight = (0.1 * torch.randn(_HIDDEN)).requires_grad_()
    log_sharpness = torch.zeros(len(SOURCES), requires_grad=True)
    optimiser = torch.optim.Adam([weight, hidden_weight, hidden_bias, output_weight, log_sharpness], 0.04)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for _ in range(steps):
        flat = inputs @ weight + torch.relu(inputs @ hidden_weight + hidden_bias) @ output_weight
        scores = torch.full(on_board.shape, -100.0).masked_scatter(on_board, flat)
        chances = (scores * (log_sharpness - log_sharpness.mean()).exp()[source, None]).softmax(dim=1)
        loss = decay * (weight.square().sum() + hidden_weight.square().sum() + output_weight.square().sum())
        for group, picked in groups:
            followed = _in_any_order(chances[group].gather(1, picked))
            misread = _in_any_order(at_random[group].gather(1, picked))
            loss = loss - ((1 - MISREAD) * followed + MISREAD * misread).log() @ shares[group]
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    by_source = dict(zip(SOURCES, (log_sharpness - log_sharpness.mean()).exp(), strict=True))
    sharpness = by_source["machine-clues"]
    fitted = {
        "weight": weight * sharpness,
        "hidden_weight": hidden_weight,
        "hidden_bias": hidden_bias,
        "output_weight": output_weight * sharpness,
        "single_sharpness": by_source["cultural-codes"] / sharpness,
        "mean_sharpness": 1 / sharpness,
    }
    return {"mean": mean, "spread": spread} | {name: value.detach().numpy() for name, value in fitted.items()}


def _by_count(picks: list[list[int]]) -> list[tuple[torch.Tensor, torch.Tensor]]:
    """The turns with one pick and their picks, then those with two, and so on."""
    groups = ([at for at, made in enumerate(picks) if len(made) == n] for n in range(1, _MOST_PICKS + 1))
    return [(torch.tensor(group), torch.tensor([picks[at] for at in group])) for group in groups if group]


def _in_any_order(chances: torch.Tensor) -> torch.Tensor:
    """The chance of picking these words. The recorded order partly follows the board's, so it is ignored."""
    ordered = chances[:, list(permutations(range(chances.shape[1])))]
    return (ordered / (1 - ordered.cumsum(dim=2) + ordered).clamp(min=1e-6)).prod(dim=2).sum(dim=1)
