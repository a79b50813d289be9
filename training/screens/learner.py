"""One network's training, whose rate follows the clock and not a count of steps."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import update_bn

from ..paint import Array
from .networks import NETWORKS
from .pool import Pool

_RATES = {"finder": 4e-3, "reader": 2e-3, "glance": 3e-3}
_CHECKPOINTS = 12
_FIX_NORMS_AT, _NORM_BATCHES = 0.7, 40
_UNMET, _HARDNESS = 1.0, (0.12, 2.0)
"""An example's weight before it is met, and its bounds after, lest one that cannot be learnt take over."""

Batch = dict[str, Tensor]


class Learner:
    def __init__(
        self, name: str, pool: Pool, out: Path, resume: Path | None, size: int, deadline: float
    ) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(0)
        self.name, self.pool, self.out, self.size, self.deadline = name, pool, out, size, deadline
        self.device, self.rng = "cuda" if torch.cuda.is_available() else "cpu", np.random.default_rng(0)
        self.network = NETWORKS[name]()
        if resume and (resume / f"{name}.pt").exists():
            self.network.load_state_dict(torch.load(resume / f"{name}.pt", "cpu"))
        self.network.to(self.device, memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True
        )
        self.started, self.steps, self.checkpoints = time.monotonic(), 0, 0
        self.hardness = np.full(pool.capacity, _UNMET)
        self.history: list[Tensor] = []

    @property
    def is_done(self) -> bool:
        return self.checkpoints == _CHECKPOINTS

    def fetch(self) -> tuple[Array, Batch]:
        """Examples in proportion to their last loss, so that little time goes on those already learnt."""
        weights = self.hardness[: max(len(self.pool), 1)].copy()
        rows = self.rng.choice(len(weights), self.size, p=weights / weights.sum())
        batch = {part: torch.from_numpy(values) for part, values in self.pool.take(rows).items()}
        if self.device == "cuda":
            batch = {part: values.pin_memory() for part, values in batch.items()}
        return rows, batch

    def step(self, rows: Array, batch: Batch) -> None:
        self.steps += 1
        done = min((time.monotonic() - self.started) / max(self.deadline - self.started, 1), 1)
        if done >= _FIX_NORMS_AT and self.network.training:
            self._fix_norms()
        self.optimiser.param_groups[0]["lr"] = _RATES[self.name] * min(
            self.steps / 150, 1, 0.005 + (1 - done) / 0.7
        )
        batch = {part: values.to(self.device, non_blocking=True) for part, values in batch.items()}
        batch["pixels"] = _recolour(batch["pixels"])
        with torch.autocast(self.device, torch.bfloat16, enabled=self.device == "cuda"):
            each, losses = self.network.losses(**batch)
        self.optimiser.zero_grad()
        torch.stack([value for part, value in losses.items() if part[0] != "_"]).sum().backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 3)
        self.optimiser.step()
        relative = each.detach().float().cpu().numpy() / self.network.usual_loss
        self.hardness[rows] = np.clip(relative, *_HARDNESS)
        self.history.append(torch.stack(list(losses.values())).detach())
        if int(done * _CHECKPOINTS) > self.checkpoints:
            self.checkpoints = int(done * _CHECKPOINTS)
            self._save(list(losses))

    def _fix_norms(self) -> None:
        """A few boards, all dark or all light, make noisy batch statistics: end on fixed ones."""
        batches = (self.fetch()[1]["pixels"].to(self.device) for _ in range(_NORM_BATCHES))
        update_bn(batches, self.network)
        self.network.eval()

    def _save(self, losses: list[str]) -> None:
        means = torch.stack(self.history).mean(dim=0).tolist()
        scores = ", ".join(f"{loss} {mean:.4f}" for loss, mean in zip(losses, means, strict=True))
        print(f"{self.name}: step {self.steps}, {len(self.pool)} pictures, {scores}", flush=True)
        torch.save(self.network.state_dict(), self.out / f"{self.name}.pt")
        self.history.clear()


def _recolour(pixels: Tensor) -> Tensor:
    """Slightly other colours for each example, so that one met again is not the same."""
    count, identity = len(pixels), torch.eye(3, device=pixels.device)
    strength, gain, lift = torch.randn(3, count, 1, 1, device=pixels.device)
    mixing = 1 / 3 + (1 + 0.1 * strength) * (identity - 1 / 3)
    mixing = mixing * (1 + 0.025 * gain) + 0.007 * torch.randn(count, 3, 3, device=pixels.device)
    return (
        torch.baddbmm(3 * lift, pixels.reshape(count, -1, 3).float(), mixing)
        .clamp_(0, 255)
        .reshape(pixels.shape)
    )
