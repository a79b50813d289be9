"""Check an install as a user meets it. Run this with that Python, outside the checkout."""

import json
import os
import re
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import patch

import httpx
import pillow_heif
from keyspotter.clues.language.catalogue import ENGLISH, NAMES
from keyspotter.evaluation.evaluate import SAMPLES
from keyspotter.evaluation.labels import read_labels
from keyspotter.vision.words.by_language_model import read_cards
from PIL import Image

KEYSPOTTER = Path(sys.executable).with_name("keyspotter")
REAL_GAME = "boards/midgame-black-table.jpg"


def output_of(*arguments: object) -> Any:
    return json.loads(subprocess.check_output([KEYSPOTTER, *map(str, arguments), "--json"]))


def check_formats() -> None:
    """At 2016 pixels wide, a HEIC crashed pillow-heif before 1.6."""
    pillow_heif.register_heif_opener()
    key = next(label.key for label in read_labels(SAMPLES / "labels.json") if label.photo == "midgame.jpg")
    table = Image.open(SAMPLES / "midgame.jpg").resize((2016, 1512))
    table.save("table.heic", quality=70, enc_params={"preset": "ultrafast"})
    for suffix in "jpg", "png", "webp", "avif":
        table.save(f"table.{suffix}", speed=10, compress_level=1)
    lines = subprocess.check_output([KEYSPOTTER, "scan", "table.*", "--json", "--out", "keys"]).splitlines()
    assert [json.loads(line)["deduction"]["key"] for line in lines] == [key] * 5


def check_other_commands(photos: Path) -> None:
    """Between them, these use every dependency that a scan does not."""
    imported = output_of("deck", "import", photos / REAL_GAME)
    assert (
        [card["measured"] for card in imported["cards"]]
        == [card["layout"] for card in imported["cards"]]
        != []
    )
    assert output_of("guess", "sea", "--words", "piano,ocean,tiger")["ranking"][0]["word"] == "OCEAN"
    Path("words.txt").write_text("МОРЕ\nЛУНА\nКОШКА\nЗАМОК\nПОЕЗД\nЯБЛОКО", "cp1251")
    assert "МОРЕ" in [one["word"] for one in output_of("guess", "sea", "--words", "words.txt")["ranking"]]
    for command in ["--help"], ["deck", "deal"], ["odds", "--accuracy", "0.8", "--number", "2"]:
        subprocess.run([KEYSPOTTER, *command], check=True, stdout=subprocess.DEVNULL)


class FakeModel(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": '{"word": "sea"}'}}]}).encode())


def check_language_model() -> None:
    with HTTPServer(("127.0.0.1", 0), FakeModel) as fake:
        threading.Thread(target=fake.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{fake.server_port}/v1"
        with patch.dict(os.environ, KEYSPOTTER_LLM_URL=url, KEYSPOTTER_LLM_VISION_MODEL="fake"):
            assert read_cards([b""]) == ["SEA"]


def check_real_photo(photos: Path) -> None:
    labels = json.loads((photos / "labels.json").read_text())
    expected = next(label["key"] for label in labels if label["photo"] == REAL_GAME)
    scan = output_of("scan", photos / REAL_GAME)
    print(f"{REAL_GAME}: {scan['deduction']['key']}")
    assert scan["deduction"]["key"] == expected, f"The key should be {expected}."


def check_site() -> None:
    subprocess.run([KEYSPOTTER, "site", "site"], check=True)
    packs = json.loads(Path("site/site.json").read_text())["packs"]
    assert packs[:3] == ["reader", "lists", "clues"]
    assert set(packs[3:]) == set(NAMES.values()) - {NAMES[ENGLISH]}, "Each language needs its dictionary."
    licences = Path("site/licences.txt").read_text("utf-8")
    assert "Keyspotter: NOTICE" in licences and "ONNX Runtime Web" in licences


def check_routes(client: httpx.Client) -> None:
    assets = re.findall(r'(?:src|href)="([\w./-]+)"', client.get("/").text)
    assert assets, "The page names no script or style."
    for path in ["api/health", "docs", "openapi.json", *assets]:
        client.get(path).raise_for_status()
    for name in "table.jpg", "table.heic":
        reply = client.post("/api/scan", files={"photo": Path(name).read_bytes()}, data={"team": "red"})
        assert reply.raise_for_status().json()["deduction"]["key"]
    assert client.post("/api/solve", json={}).json()["error"]["code"] == "bad_request"
    review = client.post("/api/review", json={"game": (SAMPLES / "game.json").read_text("utf-8")})
    assert review.raise_for_status().json()["turns"][0]["best"]


def check_server() -> None:
    command = [KEYSPOTTER, "serve", "--port", "0", "--https"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"https://\S+", server.stdout.readline())[0]
            trust = ssl.create_default_context(cafile=Path(os.environ["KEYSPOTTER_DATA"], "https.pem"))
            with httpx.Client(base_url=address, verify=trust, timeout=60, trust_env=False) as client:
                check_routes(client)
        finally:
            server.terminate()


if __name__ == "__main__":
    assert find_spec("torch") is None, "Reading a photo must not need torch."
    assert find_spec("keyspotter.training") is None, "Training is for the checkout."
    os.environ["KEYSPOTTER_DATA"] = str(Path("own-data").resolve())
    subprocess.run([KEYSPOTTER, "evaluate", "--min-exact", "0.9", "--report", "report.html"], check=True)
    check_formats()
    check_real_photo(Path(sys.argv[1]))
    check_other_commands(Path(sys.argv[1]))
    check_language_model()
    check_site()
    check_server()
