"""Train the screen networks: python -m keyspotter.training.screens.train runs/screens --minutes 240

Screens are drawn while the networks learn, and the run ends by the clock, on a GPU if there is one.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import torch
import typer
from torch import Tensor, nn

from .examples import Example, examples
from .networks import NETWORKS
from .pool import FORK, Pool

_RATES = {"finder": 4e-3, "reader": 1.5e-3, "glance": 3e-3}
_REPORTS = 12


def main(
    out: Path,
    minutes: float = 240,
    fonts: Path | None = None,
    faces: Path | None = None,
    resume: Path | None = None,
    painters: int = 1,
    pictures: int = 12_000,
    batch: int = 8,
    seed: int = 0,
) -> None:
    """Write a checkpoint of each network to OUT. Each of the `pictures` takes 1 MB of memory."""
    deadline = time.monotonic() + 60 * minutes
    out.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(0)
    first = next(made for made in examples(seed, fonts, None) if len(made) == len(NETWORKS))
    pools = {name: Pool(example, pictures) for name, example in first.items()}
    painting = [
        FORK.Process(target=_paint, args=(pools, 1000 * seed + number, fonts, faces), daemon=True)
        for number in range(painters)
    ]
    learning = [
        FORK.Process(target=_learn, args=(name, pools[name], out, resume, batch, deadline))
        for name in NETWORKS
    ]
    for process in painting + learning:
        process.start()
    for process in learning:
        process.join()
    if any(process.exitcode for process in painting + learning):
        raise SystemExit("A process failed: see its error above.")


def _paint(pools: dict[str, Pool], seed: int, fonts: Path | None, faces: Path | None) -> None:
    for made in examples(seed, fonts, faces):
        for name, example in made.items():
            pools[name].add(example)
        if all(len(pool) == pool.capacity for pool in pools.values()):
            return


def _learn(name: str, pool: Pool, out: Path, resume: Path | None, size: int, deadline: float) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    device, rng = "cuda" if torch.cuda.is_available() else "cpu", np.random.default_rng(0)
    network = NETWORKS[name]()
    if resume:
        network.load_state_dict(torch.load(resume / f"{name}.pt", "cpu"))
    network.to(device, memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    while len(pool) < min(4 * size, pool.capacity) and time.monotonic() < deadline:
        time.sleep(0.2)
    started, step, reports, history = time.monotonic(), 0, 0, []
    with ThreadPoolExecutor(1) as fetcher:
        coming = fetcher.submit(_fetch, pool, rng, size, device)
        while reports < _REPORTS:
            batch, coming = coming.result(), fetcher.submit(_fetch, pool, rng, size, device)
            step, done = step + 1, min((time.monotonic() - started) / max(deadline - started, 1), 1)
            optimiser.param_groups[0]["lr"] = _RATES[name] * min(step / 150, 1, 0.005 + (1 - done) / 0.7)
            batch = {part: values.to(device, non_blocking=True) for part, values in batch.items()}
            batch["pixels"] = _recolour(batch["pixels"])
            with torch.autocast(device, torch.bfloat16):
                losses = network.losses(**batch)
            optimiser.zero_grad()
            torch.stack([value for part, value in losses.items() if part[0] != "_"]).sum().backward()
            nn.utils.clip_grad_norm_(network.parameters(), 3)
            optimiser.step()
            history.append(torch.stack(list(losses.values())).detach())
            if done * _REPORTS >= reports + 1:
                means = dict(
                    zip(
                        losses,
                        torch.stack(history).mean(dim=0).cpu().numpy().astype(float).round(4).tolist(),
                        strict=True,
                    )
                )
                print(f"{name}: step {step}, {len(pool)} pictures", means, flush=True)
                torch.save(network.state_dict(), out / f"{name}.pt")
                reports, history = int(done * _REPORTS), []


def _fetch(pool: Pool, rng: np.random.Generator, size: int, device: str) -> dict[str, Tensor]:
    batch: Example = pool.batch(rng, size)
    tensors = {name: torch.from_numpy(values) for name, values in batch.items()}
    return {name: values.pin_memory() for name, values in tensors.items()} if device == "cuda" else tensors


def _recolour(pixels: Tensor) -> Tensor:
    """Slightly other colours for each example, so that one met again is not the same."""
    shape = (len(pixels), *[1] * (pixels.dim() - 1))
    strength, gamma, gain = torch.randn(3, *shape, device=pixels.device)
    cast = torch.randn(*shape[:-1], 3, device=pixels.device)
    colours = pixels / 255
    grey = colours.mean(dim=-1, keepdim=True)
    colours = torch.lerp(grey, colours, 1 + 0.08 * strength).clamp(0, 1) ** (0.08 * gamma).exp()
    return (colours * (255 + 6 * gain + 2 * cast)).clamp(0, 255)


if __name__ == "__main__":
    typer.run(main)
