"""The one place that creates onnxruntime sessions."""

import os
import sys
import threading
from importlib.resources import files
from pathlib import Path

# onnxruntime reads this once, as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

_lock = threading.Lock()
_sessions: dict[str, onnxruntime.InferenceSession] = {}


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def open_session(model: str | Path | bytes, most_threads: int = 2) -> onnxruntime.InferenceSession:
    """Open a model for the CPU. Small networks gain little from more than two threads."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(most_threads, usable_cores())
    options.inter_op_num_threads = 1
    # A pattern is planned and kept for each input shape, and ours vary.
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    # Spinning threads would take the cores from decoding and from other requests.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    source = model if isinstance(model, bytes) else str(model)
    return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def shipped(name: str) -> onnxruntime.InferenceSession:
    """The shared session of the weights `name`.onnx in this folder."""
    with _lock:
        if name not in _sessions:
            _sessions[name] = open_session((files("keyspotter.models") / f"{name}.onnx").read_bytes())
        return _sessions[name]
