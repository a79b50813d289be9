"""Check an install as a user meets it. Run this with that Python, outside the checkout."""

import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

KEYSPOTTER = Path(sys.executable).with_name("keyspotter")
REAL_GAME = "boards/midgame-black-table.jpg"


def check_real_photo(photos: Path) -> None:
    if not photos.is_dir():
        print(f"Skipped the real photo: {photos} is absent.")
        return
    labels = json.loads((photos / "labels.json").read_text())
    expected = next(label["key"] for label in labels if label["photo"] == REAL_GAME)
    scan = json.loads(subprocess.check_output([KEYSPOTTER, "scan", photos / REAL_GAME, "--json"]))
    print(f"{REAL_GAME}: {scan['deduction']['key']}")
    assert scan["deduction"]["key"] == expected, f"The key should be {expected}."


def check_server() -> None:
    with subprocess.Popen([KEYSPOTTER, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            page = fetch(address, timeout=60).read().decode()
            assets = re.findall(r'(?:src|href)="([\w./-]+)"', page)
            assert assets, "The page names no script or style."
            for path in ["api/health", "docs", *assets]:
                fetch(f"{address}/{path.lstrip('/')}", timeout=60).close()
        finally:
            server.terminate()


if __name__ == "__main__":
    assert find_spec("torch") is None, "Reading a photo must not need torch."
    subprocess.run([KEYSPOTTER, "evaluate", "--min-exact", "0.9", "--report", "report.html"], check=True)
    check_real_photo(Path(sys.argv[1]))
    check_server()
