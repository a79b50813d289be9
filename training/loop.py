"""The training loop and the export that the three networks share."""

import copy
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from ..seam.models import Model
from ..vision.crops import OFFSET_SCALE
from .feed import Batch, Maker, Pool, joined, render_examples
from .outputs import name_outputs

Outputs = dict[str, Tensor]

_REPORTS = 8
_HELD_SCENES = 100
_CPU_SHARE = 8  # A CPU's batch is this many times smaller than a GPU's.
_POOLED_BATCHES = 1200


@dataclass(frozen=True)
class Task:
    model: Model
    network: nn.Module
    make_examples: Maker
    vary: Callable[[Batch], Batch]
    loss: Callable[..., dict[str, Tensor]]
    """Named losses from the outputs and the targets. Those that start with an underscore are only shown."""
    batch_size: int
    blank: Tensor
    """An input as the shipped network takes it."""
    free_axes: dict[int, str]

    @property
    def name(self) -> str:
        return Path(self.model.file.path).stem


@dataclass(frozen=True)
class Plan:
    faces: Path | None
    seconds: float
    rate: float
    workers: int
    seed: int


def train(task: Task, plan: Plan, out: Path) -> None:
    """Train by the clock, writing a checkpoint to `out` at each report and an ONNX file at the end."""
    deadline = time.monotonic() + plan.seconds
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    out.mkdir(parents=True, exist_ok=True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.backends.cudnn.benchmark = True
    size = task.batch_size // (1 if device == "cuda" else _CPU_SHARE)
    pool = Pool(task.make_examples, plan.faces, plan.seed, plan.workers, size * _POOLED_BATCHES, device)
    network = task.network.to(device, memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.04)
    held = _held_out(task, plan.faces, size, device)
    started, steps = time.monotonic(), 0
    for report in range(1, _REPORTS + 1):
        network.train()
        while (done := (time.monotonic() - started) / max(deadline - started, 1)) < report / _REPORTS:
            steps += 1
            optimiser.param_groups[0]["lr"] = plan.rate * min(steps / 200, 1, 0.003 + (1 - done) / 0.7)
            optimiser.zero_grad()
            losses = _losses(task, task.vary(pool.draw(size)))
            torch.stack([value for name, value in losses.items() if name[0] != "_"]).sum().backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
        print(f"{task.name}: {steps} steps, {pool.made} examples,", _validate(task, held), flush=True)
        torch.save(network.state_dict(), out / f"{task.name}.pt")
    pool.close()
    export(task, out / f"{task.name}.onnx")


def export(task: Task, path: Path) -> None:
    network, axes = copy.deepcopy(task.network).cpu().eval(), {"pixels": task.free_axes}
    torch.onnx.export(network, (task.blank,), path, input_names=["pixels"], dynamic_axes=axes, dynamo=False)
    name_outputs(path, task.model)


def corner_error(outputs: Outputs, offsets: Tensor, weights: Tensor) -> Tensor:
    return ((outputs["corners"] / OFFSET_SCALE - offsets.flatten(1)).abs() * weights[:, None]).mean()


def _held_out(task: Task, faces: Path | None, size: int, device: str) -> list[Batch]:
    """The same scenes in every run, from a seed that no worker has."""
    scenes = islice(render_examples(task.make_examples, faces, (0, 0)), _HELD_SCENES)
    parts = [torch.from_numpy(part).to(device) for part in joined(scenes)]
    batches = zip(*(part.split(size) for part in parts), strict=True)
    return [task.vary(list(batch)) for batch in batches if len(batch[0]) == size]


def _losses(task: Task, batch: Batch) -> dict[str, Tensor]:
    pixels, *targets = batch
    # Most CPUs have no bfloat16 of their own, and imitate it very slowly.
    with torch.autocast(pixels.device.type, torch.bfloat16, enabled=pixels.is_cuda):
        output = task.network(pixels)
    widths = [shape[1] for shape in task.model.outputs.values()]
    return task.loss(dict(zip(task.model.outputs, output.float().split(widths, 1), strict=True)), *targets)


def _validate(task: Task, held: list[Batch]) -> dict[str, float]:
    task.network.eval()
    with torch.no_grad():
        results = [_losses(task, batch) for batch in held]
    return {name: round(float(np.mean([each[name].item() for each in results])), 4) for name in results[0]}
