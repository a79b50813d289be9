"""Warm scans against a plain decode and against RapidOCR: python benchmarks/scan.py PHOTO"""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import cv2
import numpy as np
import typer
from keyspotter.assistant.scanning.scan import scan


def main(photo: Path, rounds: int = 10) -> None:
    """Time each way of scanning PHOTO, and the two baselines, in turns."""
    # After Keyspotter, which turns off onnxruntime's telemetry before it loads.
    from rapidocr import RapidOCR

    data = photo.read_bytes()
    pixels = np.asarray(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR))
    frame, whole_photo_ocr = live_frame(pixels), RapidOCR(params={"Global.log_level": "error"})
    quick = {
        "cv2.imdecode": lambda: cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR),
        "scan without words": lambda: scan(data, words=False),
        "720p live frame": lambda: scan(frame, words=False),
    }
    times = take_turns(quick, 5 * rounds)
    for name, ms in times.items():
        print(f"{name}: {ms:.1f} ms, {ms / times['cv2.imdecode']:.2f} of a plain decode")
    print("stages:", scan(data, words=False).timing_ms)
    times = take_turns(
        {"RapidOCR": lambda: whole_photo_ocr(pixels), "scan with words": lambda: scan(data)}, rounds
    )
    for name, ms in times.items():
        print(f"{name}: {ms:.0f} ms, {times['RapidOCR'] / ms:.1f} times as fast as RapidOCR")


def live_frame(pixels: np.ndarray) -> bytes:
    """The whole photo inside a 1280 x 720 JPEG, as the viewfinder would send it."""
    scale = min(1280 / pixels.shape[1], 720 / pixels.shape[0])
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    down, across = 720 - small.shape[0], 1280 - small.shape[1]
    framed = cv2.copyMakeBorder(small, 0, down, 0, across, cv2.BORDER_REPLICATE)
    return cv2.imencode(".jpg", framed, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def take_turns(jobs: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Median milliseconds after a warm-up. The jobs take turns, so a busy moment falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            began = perf_counter()
            job()
            times[name].append((perf_counter() - began) * 1000)
    return {name: median(values[1:]) for name, values in times.items()}


if __name__ == "__main__":
    typer.run(main)
