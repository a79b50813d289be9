"""Trains the association network: from a word's frozen vectors, what people say on hearing it."""

import csv
from collections import defaultdict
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

_HIDDEN, _WIDTH = 896, 192
_SAMPLE, _CUES = 3072, 1536


def read_norms(folder: Path, lexicon: Lexicon) -> tuple[list[str], sparse.csr_array]:
    """The words of both association tables, and a cue x response matrix of strengths."""
    strengths: dict[tuple[str, str], float] = defaultdict(float)
    for name in ("eat.tsv", "usf.tsv"):
        with (folder / name).open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                cue, response = plain(row["cue"]), plain(row["response"])
                if cue != response and cue in lexicon.index and response in lexicon.index:
                    strengths[cue, response] += float(row["count"]) / float(row["n"])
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


def train_network(vectors: Floats, norms: sparse.csr_array, steps: int) -> dict[str, NDArray]:
    """Each step scores a sample of the words against each other, commonly used words more often."""
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    # Answers count backwards too, which teaches the network about words that were never cues.
    norms = sparse.csr_array(norms + 0.3 * norms.T)
    weight = np.asarray(norms.sum(axis=0) + norms.sum(axis=1), np.float64) ** 0.75
    chance = weight / weight.sum()
    log_sampled = torch.tensor(np.log(-np.expm1(-_SAMPLE * chance)), dtype=torch.float32)
    mean, spread = vectors.mean(axis=0), float(vectors.std(axis=0).mean())
    inputs = torch.from_numpy((vectors - mean) / spread).bfloat16()
    network = _Network(vectors.shape[1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    scale = _WIDTH**-0.25
    for step in range(steps):
        sample = random.permutation(random.choice(len(chance), _SAMPLE, replace=False, p=chance))
        wanted = norms[sample[:_CUES]][:, sample].tocoo()
        cues, answers = torch.from_numpy(wanted.row).long(), torch.from_numpy(wanted.col).long()
        strengths = torch.from_numpy(wanted.data) / log_sampled[sample][answers].exp().sqrt()
        kept = torch.from_numpy(random.integers(0, 256, (_SAMPLE, inputs.shape[1]), np.uint8) >= 38)
        with torch.autocast("cpu", torch.bfloat16):
            out = network(inputs[sample] * kept / 0.85)
            scores = (scale * out[:_CUES, :_WIDTH]) @ (scale * out[:, _WIDTH:-1]).T
        scores = scores.float() + (out[:, -1].float() - 0.5 * log_sampled[sample])
        scores.diagonal().fill_(-30)
        loss = -(scores.log_softmax(dim=1)[cues, answers] * strengths).sum() / strengths.sum()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"associations: step {step} of {steps}, loss {loss.item():.3f}", flush=True)
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    scales = np.r_[np.full(2 * _WIDTH, scale), 1]
    return {
        "mean": mean,
        "spread": np.array(spread, np.float32),
        "hidden_weight": weights["hidden.weight"].T.astype(np.float16),
        "hidden_bias": weights["hidden.bias"],
        "output_weight": (weights["output.weight"].T * scales).astype(np.float16),
        "output_bias": (weights["output.bias"] * scales).astype(np.float32),
    }
