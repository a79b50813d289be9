"""Train the judge of looks: python -m keyspotter.training.screens.train_judge runs/screens"""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

import cv2
import numpy as np
import torch
import typer
from torch import Tensor, nn

from ...vision.screens.looks import AMOUNTS
from ..muon import Muon
from ..paint import Array, Random
from .boards import Replays, measured_boards
from .examples import IGNORED, Example
from .judge import Judge, Panel, binary_losses
from .pool import Pool
from .signs import SignSpotter

_BOARDS, _CARDS, _RATE, _CHECKPOINTS = 64, 64, 3e-3, 20
_SPOTTERS_SHARE, _REPLAYED, _DECAY = 0.25, 0.6, 0.1
_MOST_OUTPUTS = 16
"""Of the layers that give answers, which learn by Adam."""
_HARD_BOARDS, _HARD_CARDS = (0.25, 1.0), (0.03, 1.0)
"""The bounds of an example's weight, which is its last loss, lest one that cannot be learnt take over."""
_PLAIN_CARD = 0.08
"""The first weight of a card with nothing but a word. Most are such."""

Losses = Callable[[Array], Tensor]
"""For these examples, the loss of each."""


def main(
    out: Path,
    boards: int = 30_000,
    minutes: float = 50,
    fonts: Path | None = None,
    faces: Path | None = None,
    seed: int = 0,
) -> None:
    """Draw `boards`, which take 0.24 MB each, then learn for `minutes`, with checkpoints in OUT/judge.pt."""
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    out.mkdir(parents=True, exist_ok=True)
    drawing = measured_boards(seed, fonts, faces)
    pool, network = Pool(next(drawing), boards), Panel()
    for board in islice(drawing, boards):
        pool.add(board)
    drawn = pool.take(np.s_[:])
    for _ in learn_signs(network.spotter, drawn, minutes * _SPOTTERS_SHARE):
        torch.save(network.state_dict(), out / "judge.pt")
    drawn["signs"] = spotted(network.spotter, drawn["pixels"])
    judges = [each for each in network.modules() if isinstance(each, Judge)]
    for judge in judges:
        for _ in learn_looks(judge, drawn, minutes * (1 - _SPOTTERS_SHARE) / len(judges)):
            torch.save(network.state_dict(), out / "judge.pt")


def learn_signs(spotter: SignSpotter, boards: Example, minutes: float) -> Iterator[None]:
    pixels, signs = (boards[part].reshape(-1, *boards[part].shape[2:]) for part in ("pixels", "signs"))

    def losses(rows: Array) -> Tensor:
        cards = torch.from_numpy(pixels[rows])
        cards[::2] = cards[::2].flip(2)
        return binary_losses(spotter(cards), torch.from_numpy(signs[rows])).sum(dim=1)

    spotter.to(memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    weights = np.where(signs.sum(axis=1) == 1, _PLAIN_CARD, 1.0)
    weights[signs[:, 0] == 1] = 1
    weights[signs[:, 0] == IGNORED] = 0
    return _learn(spotter, losses, weights, _HARD_CARDS, _CARDS, minutes)


@torch.no_grad()
def spotted(spotter: SignSpotter, pixels: Array) -> Array:
    spotter.eval()
    return np.stack([spotter(torch.tensor(board)).numpy() for board in pixels])


def learn_looks(judge: Judge, boards: Example, minutes: float) -> Iterator[None]:
    """The `signs` of these boards are the spotter's, mistakes and all."""
    replays = Replays(np.random.default_rng(0))
    weights = np.ones(len(boards["view"]))
    return _learn(
        judge,
        lambda rows: judge.losses(*_batch(boards, rows, replays)),
        weights,
        _HARD_BOARDS,
        _BOARDS,
        minutes,
    )


def _learn(
    network: nn.Module, losses: Losses, weights: Array, bounds: tuple[float, float], size: int, minutes: float
) -> Iterator[None]:
    """Meet examples by their `weights`, and pause for a checkpoint now and then."""
    inner = [each for each in network.parameters() if each.ndim > 1 and len(each) > _MOST_OUTPUTS]
    rest = [each for each in network.parameters() if each not in set(inner)]
    optimiser = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, fused=True)
    muon, rng = Muon(inner, _DECAY), np.random.default_rng(0)
    history, began, saved = [], time.process_time(), 0
    for step in count(1):
        progress = min((time.process_time() - began) / 60 / minutes, 1)
        rate = optimiser.param_groups[0]["lr"] = _RATE * min(step / 100, 1, 0.01 + (1 - progress) / 0.8)
        rows = _chosen(rng, weights, size)
        each = losses(rows)
        network.zero_grad()
        each.mean().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        muon.step(rate)
        weights[rows] = np.clip(3 * each.detach().numpy(), *bounds)
        history.append(each.mean().item())
        if int(progress * _CHECKPOINTS) > saved:
            saved = int(progress * _CHECKPOINTS)
            print(f"{type(network).__name__}: step {step}, loss {np.mean(history):.4f}", flush=True)
            history.clear()
            yield
        if progress == 1:
            return


def _chosen(rng: Random, weights: Array, size: int) -> Array:
    """From a few thousand at random, since adding up every weight would take longer than the step."""
    some = rng.integers(len(weights), size=100 * size)
    return rng.choice(some, size, p=weights[some] / weights[some].sum())


def _batch(boards: Example, rows: Array, replays: Replays) -> tuple[Tensor, ...]:
    views = boards["view"][rows]
    tiles = replays.tiles(boards["labels"][rows], views)
    tiles[replays.rng.random(len(rows)) > _REPLAYED] = np.arange(25)
    looks, signs, labels = (
        torch.from_numpy(boards[part][rows[:, None], tiles]) for part in ("looks", "signs", "labels")
    )
    # The spotter is less sure of type and artwork that it has not met.
    signs = signs + torch.randn(signs.shape) * 0.7 + torch.randn(len(rows), 1, signs.shape[2])
    return _recoloured(looks), signs, labels, torch.from_numpy(views)


def _recoloured(looks: Tensor) -> Tensor:
    """Another site's colours: each hue is bent its own way, while cards that were alike stay alike."""
    boards = len(looks)
    colours = looks[..., :-AMOUNTS].reshape(boards, -1, 3)
    light = colours.mean(dim=2, keepdim=True)
    tint = colours - light
    waves = (colours @ torch.randn(boards, 3, 4) / 110 + 6.3 * torch.rand(boards, 1, 4)).sin()
    bends = waves @ torch.randn(boards, 4, 3) * (1 + 0.075 * tint.norm(dim=2, keepdim=True))
    strength, gain, lift = torch.randn(3, boards, 1, 1)
    colours = (light + tint * (0.17 * strength).exp() + bends) * (1 + 0.05 * gain) + 5 * lift
    grain = torch.randn(colours.shape) * torch.rand(boards, 1, 1)
    amounts = looks[..., -AMOUNTS:] * (1 + 0.08 * torch.randn(boards, 1, AMOUNTS))
    amounts += 0.015 * torch.randn(amounts.shape) + 0.02 * torch.randn(boards, 1, AMOUNTS)
    return torch.cat([(colours + grain).clamp(0, 255).reshape(boards, 25, -1), amounts], dim=2)


if __name__ == "__main__":
    typer.run(main)
