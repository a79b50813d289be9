"""Train one network: python -m keyspotter.training.train detector runs/scenes runs/weights"""

from pathlib import Path

import torch
import typer

from .detector import detector_task
from .keys import keys_task
from .loop import train
from .tiles import tiles_task

_TASKS = {"detector": detector_task, "tiles": tiles_task, "keys": keys_task}


def main(
    network: str,
    scenes: Path,
    out: Path,
    steps: int = 10_000,
    rate: float = 3e-3,
    resume: Path | None = None,
    threads: int = 1,
) -> None:
    """Train `detector`, `tiles` or `keys` on rendered scenes; write its checkpoint and ONNX file to OUT."""
    if network not in _TASKS:
        raise typer.BadParameter(f"There is no network {network!r}. Choose one of: {', '.join(_TASKS)}.")
    torch.manual_seed(0)
    train(_TASKS[network](), scenes, out, steps, rate, resume, threads)


if __name__ == "__main__":
    typer.run(main)
