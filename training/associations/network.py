"""Trains the association network: from a word's frozen vectors, what people say on hearing it."""

import csv
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from torch import nn
from torch.nn import functional

from ...clues.language.lexicon import Lexicon
from ...clues.language.spelling import plain
from ...seam.arrays import Floats
from .lists import Lists, listings

_HIDDEN, _WIDTH = 896, 192
_SAMPLE, _CUES = 3072, 1536
_SCALE = _WIDTH**-0.25
_SCALES = np.r_[np.full(2 * _WIDTH, _SCALE), 1]
_LIST_WEIGHT, _LIST_HEAD = 0.6, 8
"""A list's clue counts as if this share of people said it, over its place in the list plus the head."""


def read_norms(folder: Path, lexicon: Lexicon, lists: Lists) -> tuple[list[str], sparse.csr_array]:
    """The words of both association tables and the lists, and a cue x response matrix of strengths."""
    strengths: dict[tuple[str, str], float] = defaultdict(float)
    for name in ("eat.tsv", "usf.tsv"):
        with (folder / name).open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                cue, response = plain(row["cue"]), plain(row["response"])
                if cue != response and cue in lexicon.index and response in lexicon.index:
                    strengths[cue, response] += float(row["count"]) / float(row["n"])
    counts = listings(lists)
    for noun, clues in lists.items():
        for place, clue in enumerate(clues):
            if clue in lexicon.index or counts[clue] > 1:
                strengths[noun, clue] += _LIST_WEIGHT / (place + _LIST_HEAD)
                strengths[clue, noun] += _LIST_WEIGHT / (place + _LIST_HEAD)
    words = sorted({word for pair in strengths for word in pair})
    index = {word: at for at, word in enumerate(words)}
    places = np.array([(index[cue], index[response]) for cue, response in strengths]).T
    # A clue is usually a weak associate, so the power keeps the one obvious answer from drowning the rest.
    values = np.array(list(strengths.values()), np.float32) ** 0.7
    return words, sparse.csr_array((values, places), (len(words), len(words)))


class _Network(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, _HIDDEN)
        self.output = nn.Linear(inputs + _HIDDEN, 2 * _WIDTH + 1)

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        hidden = functional.relu(self.hidden(vectors))
        return self.output(torch.cat([vectors, hidden], dim=1))


def train_network(
    vectors: Floats, norms: sparse.csr_array, steps: int, start: Mapping[str, NDArray] | None = None
) -> dict[str, NDArray]:
    """Each step scores a sample of the words against each other, commonly used words more often.

    `start` is an earlier result, to train further.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    # Answers count backwards too, which teaches the network about words that were never cues.
    norms = sparse.csr_array(norms + 0.3 * norms.T)
    weight = np.asarray(norms.sum(axis=0) + norms.sum(axis=1), np.float64) ** 0.75
    chance = weight / weight.sum()
    log_sampled = torch.tensor(np.log(-np.expm1(-_SAMPLE * chance)), dtype=torch.float32)
    mean, spread = vectors.mean(axis=0), float(vectors.std(axis=0).mean())
    network = _Network(vectors.shape[1])
    if start:
        mean, spread = start["mean"], float(start["spread"])
        network.load_state_dict(_state(start))
    inputs = torch.from_numpy((vectors - mean) / spread)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        1.5e-3 if start else 3e-3,
        total_steps=steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for step in range(steps):
        sample = random.permutation(random.choice(len(chance), _SAMPLE, replace=False, p=chance))
        wanted = norms[sample[:_CUES]][:, sample].tocoo()
        cues, answers = torch.from_numpy(wanted.row).long(), torch.from_numpy(wanted.col).long()
        strengths = torch.from_numpy(wanted.data) / log_sampled[sample][answers].exp().sqrt()
        kept = torch.from_numpy(random.integers(0, 256, (_SAMPLE, inputs.shape[1]), np.uint8) >= 38)
        out = network(inputs[sample] * kept / 0.85)
        scores = (_SCALE * out[:_CUES, :_WIDTH]) @ (_SCALE * out[:, _WIDTH:-1]).T
        scores = scores + (out[:, -1] - 0.5 * log_sampled[sample])
        scores.diagonal().fill_(-30)
        loss = -(scores.log_softmax(dim=1)[cues, answers] * strengths).sum() / strengths.sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"associations: step {step} of {steps}, loss {loss.item():.3f}", flush=True)
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    return {
        "mean": mean,
        "spread": np.array(spread, np.float32),
        "hidden_weight": weights["hidden.weight"].T.astype(np.float16),
        "hidden_bias": weights["hidden.bias"],
        "output_weight": (weights["output.weight"].T * _SCALES).astype(np.float16),
        "output_bias": (weights["output.bias"] * _SCALES).astype(np.float32),
    }


def _state(tables: Mapping[str, NDArray]) -> dict[str, torch.Tensor]:
    weights = {
        "hidden.weight": tables["hidden_weight"].T,
        "hidden.bias": tables["hidden_bias"],
        "output.weight": (tables["output_weight"] / _SCALES).T,
        "output.bias": tables["output_bias"] / _SCALES,
    }
    return {name: torch.tensor(value, dtype=torch.float32) for name, value in weights.items()}
