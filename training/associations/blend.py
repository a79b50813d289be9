"""Fits the blend to people's picks, as softmax choices made one after another."""

from collections import Counter
from itertools import permutations

import numpy as np
import torch
from numpy.typing import NDArray

from ...clues.guesser.picking import MISREAD
from ...clues.model.evidence import MEASURES
from .games import SOURCES, Turn

_BENDS = (1.0, 3.0)
"""Where a measurement may bend, in spreads above its mean: where links begin, and where they are sure."""
_ABOUT_THE_WORD = ("word_zipf", "word_readiness", "word_has_list")
_MOST_PICKS = 3
_LISTED_NAME = 0.8
"""Where the weight of a listed name starts, and is drawn back to. The recorded games have too few names
to fit it, and a name's vectors say little."""


def fit_blend(turns: list[Turn], decay: float = 0.005, steps: int = 100) -> dict[str, NDArray]:
    """The three sources count equally, pick for pick. Each has its own sharpness. The scores take that of
    machine-made clues, which is the cautious one. Cultural Codes gives that of a clue for one word."""
    rows = np.vstack([turn.measures for turn in turns])
    mean, spread = rows.mean(axis=0), rows.std(axis=0)
    # Links are rare, and scaling by their spread would let a handful of turns set a large weight.
    is_rare = (rows == 0).mean(axis=0) > 0.8
    spread = np.where(is_rare, 0.25, spread).astype(np.float32)
    inputs = torch.from_numpy((rows - mean) / spread)
    hidden_weight = torch.eye(len(mean))[:, ~is_rare].repeat(1, len(_BENDS))
    hidden_bias = -torch.tensor(_BENDS).repeat_interleave(int((~is_rare).sum()))
    hidden = torch.relu(inputs @ hidden_weight + hidden_bias)
    on_board = torch.tensor([[word < len(turn.measures) for word in range(25)] for turn in turns])
    at_random = on_board / on_board.sum(dim=1, keepdim=True)
    picks = [turn.picks[: min(turn.number, _MOST_PICKS)] for turn in turns]
    # The words that the giver meant are a second person's view of the same clue.
    meant = [turn.targets[:_MOST_PICKS] or made for turn, made in zip(turns, picks, strict=True)]
    groups = _by_count(picks) + _by_count(meant)
    source = torch.tensor([SOURCES.index(turn.source) for turn in turns])
    sizes = Counter(turn.source for turn in turns)
    shares = torch.tensor([0.5 / sizes[turn.source] / len(sizes) for turn in turns])

    prior = torch.tensor([_LISTED_NAME * (name == "word_lists_name") for name in MEASURES[: len(mean)]])
    weight = prior.clone().requires_grad_()
    output_weight = torch.zeros(hidden.shape[1], requires_grad=True)
    log_sharpness = torch.zeros(len(SOURCES), requires_grad=True)
    optimiser = torch.optim.Adam([weight, output_weight, log_sharpness], 0.04)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for _ in range(steps):
        flat = inputs @ weight + hidden @ output_weight
        scores = torch.full(on_board.shape, -100.0).masked_scatter(on_board, flat)
        chances = (scores * (log_sharpness - log_sharpness.mean()).exp()[source, None]).softmax(dim=1)
        loss = decay * ((weight - prior).square().sum() + output_weight.square().sum())
        for group, picked in groups:
            followed = _in_any_order(chances[group].gather(1, picked))
            misread = _in_any_order(at_random[group].gather(1, picked))
            loss = (
                loss - ((1 - MISREAD) * followed + MISREAD * misread).log() @ shares[group] / picked.shape[1]
            )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        _keep_rising(weight, output_weight, torch.from_numpy(~is_rare))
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


@torch.no_grad()
def _keep_rising(weight: torch.Tensor, bends: torch.Tensor, is_bent: torch.Tensor) -> None:
    """More of a link may never lower a score. Left free, the fit prefers NURSE to DOCTOR for PHYSICIAN."""
    floor = torch.tensor([-torch.inf if name in _ABOUT_THE_WORD else 0 for name in MEASURES[: len(weight)]])
    slopes = torch.vstack([weight[is_bent], bends.view(len(_BENDS), -1)]).cumsum(dim=0)
    bends.copy_(slopes.maximum(floor[is_bent]).diff(dim=0).ravel())
    weight.copy_(weight.maximum(floor))


def _by_count(picks: list[list[int]]) -> list[tuple[torch.Tensor, torch.Tensor]]:
    """The turns with one pick and their picks, then those with two, and so on."""
    groups = ([at for at, made in enumerate(picks) if len(made) == n] for n in range(1, _MOST_PICKS + 1))
    return [(torch.tensor(group), torch.tensor([picks[at] for at in group])) for group in groups if group]


def _in_any_order(chances: torch.Tensor) -> torch.Tensor:
    """The chance of picking these words. The recorded order partly follows the board's, so it is ignored."""
    ordered = chances[:, list(permutations(range(chances.shape[1])))]
    return (ordered / (1 - ordered.cumsum(dim=2) + ordered).clamp(min=1e-6)).prod(dim=2).sum(dim=1)
