"""The training loop and the export that the three networks share."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from ..seam.models import Model
from .outputs import name_outputs
from .paint import Array, Random
from .render import load_scenes
from .scenes import Scene

Batch = Sequence[Array]


@dataclass(frozen=True)
class Task:
    model: Model
    network: nn.Module
    make_batch: Callable[[Random, list[Scene]], Batch]
    """The network's input, then its targets."""
    loss: Callable[..., dict[str, Tensor]]
    """Named losses from the output and the targets. Those that start with an underscore are only shown."""
    free_axes: dict[int, str]
    finish: Callable[[list[Batch]], None] | None = None

    @property
    def name(self) -> str:
        return Path(self.model.file.path).stem


def train(
    task: Task, scenes: Path, out: Path, steps: int, rate: float, resume: Path | None, threads: int
) -> None:
    """Train, writing to `out` each checkpoint that beats the last on the rendered validation scenes."""
    torch.set_num_threads(threads)
    cv2.setNumThreads(1)
    out.mkdir(parents=True, exist_ok=True)
    training, validation = load_scenes(scenes)
    rng = np.random.default_rng(0)
    held = [task.make_batch(rng, validation) for _ in range(30)]
    rng = np.random.default_rng(steps)
    network = task.network.to(memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    if resume:
        network.load_state_dict(torch.load(resume))
    optimiser = torch.optim.AdamW(
        network.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.03, fused=True
    )
    best, started = math.inf, time.monotonic()
    for step in range(1, steps + 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / 100, 1, 0.01 + (steps - step) / (0.6 * steps))
        optimiser.zero_grad()
        losses = _losses(task, task.make_batch(rng, training))
        torch.stack([value for name, value in losses.items() if name[0] != "_"]).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        if step % max(steps // 15, 1) == 0 or step == steps:
            scores = _validate(task, held)
            print(f"{step}/{steps} {time.monotonic() - started:.0f}s", scores, flush=True)
            total = sum(value for name, value in scores.items() if name[0] != "_")
            if total < best:
                best = total
                torch.save(network.state_dict(), out / f"{task.name}.pt")
                _export(task, held, out)
            network.train()


def _losses(task: Task, batch: Batch) -> dict[str, Tensor]:
    pixels, *targets = (torch.from_numpy(part) for part in batch)
    with torch.autocast("cpu", torch.bfloat16):
        output = task.network(pixels)
    return task.loss(output.float(), *targets)


def _validate(task: Task, held: list[Batch]) -> dict[str, float]:
    task.network.eval()
    with torch.no_grad():
        results = [_losses(task, batch) for batch in held]
    return {name: round(float(np.mean([each[name].item() for each in results])), 4) for name in results[0]}


def _export(task: Task, held: list[Batch], out: Path) -> None:
    kept = {name: value.clone() for name, value in task.network.state_dict().items()}
    if task.finish:
        task.finish(held)
    part = out / f"{task.name}.part"
    example = (torch.from_numpy(held[0][0][:1]),)
    axes = {"pixels": task.free_axes}
    torch.onnx.export(task.network, example, part, input_names=["pixels"], dynamic_axes=axes, dynamo=False)
    name_outputs(part, task.model)
    part.replace(out / f"{task.name}.onnx")
    task.network.load_state_dict(kept)


def recolour(rng: Random, pixels: Array) -> Array:
    """Another camera's idea of the same colours."""
    grey = np.full((3, 3), 1 / 3)
    mix = grey + rng.uniform(0.65, 1.25) * (np.eye(3) - grey) + rng.normal(0, 0.025, (3, 3))
    curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.17))
    return cv2.LUT(cv2.transform(pixels, mix), curve.astype(np.uint8))
