"""The address that a phone is given, and the QR code that carries it."""

import io
import socket
from types import SimpleNamespace

import cv2
import numpy as np
import psutil
import pytest
from keyspotter.cli import qr
from keyspotter.server import default_route, network
from rich.console import Console
from rich.text import Text

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""
WINDOWS = """Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung        10.8.0.2    257
          0.0.0.0          0.0.0.0         10.0.0.1       10.0.0.12     35
     192.168.56.0    255.255.255.0   Auf Verbindung    192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0         10.0.0.1  Standard
"""
MAC = """Internet:
Destination        Gateway            Flags               Netif Expire
default            10.0.0.1           UGScg                 en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""


def test_default_routes_are_read_from_each_kind_of_table():
    assert default_route.from_linux(LINUX) == ["eth0", "wlan0"]
    assert default_route.from_windows(WINDOWS) == ["10.0.0.12", "10.8.0.2"]
    assert default_route.from_bsd(MAC) == ["en0"]


@pytest.mark.parametrize("knows_routes", [True, False], ids=["routed", "no-router"])
@pytest.mark.parametrize(
    ("adapters", "routes"),
    [
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.12"}, ["en0"]),
        ({"Ethernet 2": "192.168.56.1", "Ethernet": "10.0.0.12"}, ["10.0.0.12"]),
        ({"vEthernet (WSL)": "192.168.80.5", "Wi-Fi": "10.0.0.12"}, ["10.0.0.12"]),
        ({"tun0": "192.168.200.6", "eth0": "10.0.0.12"}, ["tun0", "eth0"]),
        ({"enx00e04c": "192.168.7.2", "wlp2s0": "10.0.0.12"}, ["wlp2s0"]),
    ],
)
def test_the_address_on_the_wifi_comes_first(monkeypatch, adapters, routes, knows_routes):
    fit(monkeypatch, adapters, routes if knows_routes else [])
    assert network.lan_addresses() == list(adapters.values())[::-1]


def test_the_default_route_decides_between_two_ordinary_adapters(monkeypatch):
    fit(monkeypatch, {"en5": "192.168.7.2", "en0": "10.0.0.12"}, ["en0"])
    assert network.lan_addresses()[0] == "10.0.0.12"


def fit(monkeypatch, adapters, routes):
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    monkeypatch.setattr(network, "default_routes", lambda: routes)


def as_shown(output, ink, paper):
    """The grey levels on a terminal whose own colours are `ink` and `paper`, two rows to a character."""
    rows = []
    for line in map(Text.from_ansi, output.splitlines()):
        cells = []
        for at, character in enumerate(line.plain):
            style = line.get_style_at_offset(Console(), at)
            front = style.color.get_truecolor().red if style.color else ink
            back = style.bgcolor.get_truecolor().red if style.bgcolor else paper
            cells.append([front if character in inked else back for inked in ("▀█#", "▄█#")])
        rows += zip(*cells, strict=True)
    return np.pad(np.array(rows, np.uint8), 4, constant_values=paper)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(("ink", "paper"), [(0, 255), (255, 0)], ids=["light", "dark"])
def test_the_code_is_dark_on_light_on_any_terminal(monkeypatch, ink, paper, encoding):
    monkeypatch.setenv("NO_COLOR", "1")
    screen = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(qr, "console", Console(file=screen, force_terminal=True, width=80))
    qr.print_qr("http://10.0.0.12:8000")
    shown = as_shown(screen.buffer.getvalue().decode(encoding), ink, paper)
    assert (shown[4:8, 4:-4].min(), shown[4:-4, 4:-4].min()) == (255, 0)
    enlarged = np.kron(shown, np.ones((8, 8), np.uint8))
    assert cv2.QRCodeDetectorAruco().detectAndDecode(enlarged)[0] == "http://10.0.0.12:8000"
