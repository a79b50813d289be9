"""Train one network: python -m keyspotter.training.train detector runs/weights --faces FOLDER"""

from pathlib import Path

import torch
import typer

from .detector import detector_task
from .keys import keys_task
from .loop import Plan, train
from .tiles import tiles_task

_TASKS = {"detector": detector_task, "tiles": tiles_task, "keys": keys_task}


def main(
    network: str,
    out: Path,
    faces: Path | None = None,
    seconds: float = 420,
    rate: float = 4e-3,
    resume: Path | None = None,
    workers: int = 1,
    seed: int = 1,
) -> None:
    """Train `detector`, `tiles` or `keys` on scenes that --workers processes render meanwhile.

    Its checkpoint and ONNX file are written to OUT. A resumed run needs a new --seed for new scenes.
    With --workers 0 it keeps to one core.
    """
    if network not in _TASKS:
        raise typer.BadParameter(f"There is no network {network!r}. Choose one of: {', '.join(_TASKS)}.")
    torch.manual_seed(seed)
    task = _TASKS[network]()
    if resume:
        task.network.load_state_dict(torch.load(resume, map_location="cpu"))
    train(task, Plan(faces, seconds, rate, workers, seed), out)


if __name__ == "__main__":
    typer.run(main)
