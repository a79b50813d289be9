"""Check that a wheel holds every file of the product and nothing else: check_wheel.py WHEEL"""

import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = {"run.py", "setup.py"}


def product_files() -> set[str]:
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = tuple(f"{name.split('.')[1]}/" for name in packages if "." in name)
    assert not {"tests/", "benchmarks/"} & set(folders), "Tests and benchmarks are for the checkout."
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    modules = {path for path in tracked if "/" not in path and path.endswith(".py")} - SCRIPTS
    return {f"keyspotter/{path}" for path in tracked if path.startswith(folders) or path in modules}


if __name__ == "__main__":
    held = {name for name in ZipFile(sys.argv[1]).namelist() if ".dist-info/" not in name}
    wanted = product_files()
    assert held == wanted, f"Missing: {sorted(wanted - held)}. Not wanted: {sorted(held - wanted)}."
    print(f"The wheel holds the product's {len(held)} files.")
