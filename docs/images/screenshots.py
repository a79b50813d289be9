"""Makes the pictures in this folder from the rendered samples. Needs Playwright, and Chromium on PATH."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parents[1] / "data/samples"
WIDTH, HEIGHT, SCALE, GAP = 360, 730, 1.5, 30


def screens(browser: Browser, address: str) -> list[Image.Image]:
    def phone(dark: bool) -> Page:
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=SCALE,
            is_mobile=True,
            color_scheme="dark" if dark else "light",
            permissions=["camera"],
        )
        page.goto(address)
        return page

    tapped = phone(dark=False)
    for place, taps in (("B2", 1), ("C4", 2), ("E1", 3)):
        tapped.get_by_role("button", name=f"{place},").click(click_count=taps)

    snapped = phone(dark=True)
    snapped.get_by_label("Choose a photo").set_input_files(SAMPLES / "midgame.jpg")
    snapped.locator(".board canvas").wait_for()

    live = phone(dark=False)
    live.get_by_role("button", name="Live").click()
    live.get_by_text("Following the table").wait_for()
    return [
        Image.open(io.BytesIO(page.screenshot(animations="disabled"))) for page in (tapped, snapped, live)
    ]


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), 24, fill=255)
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index * (width + GAP), 0), rounded)
    return sheet


def main() -> None:
    command = [sys.executable, "-u", "-m", "keyspotter.cli", "serve", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            (address,) = re.findall(r"http://\S+", server.stdout.readline())
            film = Path(scratch) / "table.mjpeg"
            Image.open(SAMPLES / "diagonal.jpg").rotate(90, expand=True).save(film, "JPEG", quality=92)
            camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=camera)
            side_by_side(screens(browser, address)).save(HERE / "phone.webp", quality=88)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
