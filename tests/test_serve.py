import os
import signal
import socket
import ssl
from types import SimpleNamespace

import httpx
import psutil
import pytest
import uvicorn
from keyspotter.server import network
from keyspotter.server.certificate import own_certificate
from keyspotter.server.connections import Connection
from live_server import serving


@pytest.mark.skipif(os.name == "nt", reason="Sends a POSIX signal.")
def test_it_serves_on_loopback_and_ctrl_c_ends_with_a_sentence():
    with serving() as (process, address):
        assert address.startswith("http://127.0.0.1:")
        assert httpx.get(f"{address}/api/health", trust_env=False, timeout=60).json()["status"] == "ok"
        process.send_signal(signal.SIGINT)
        hint, farewell = process.stdout.read().splitlines()
        assert ("--lan" in hint, farewell, process.wait()) == (True, "Keyspotter has stopped.", 0)


def test_https_uses_a_certificate_that_it_keeps():
    certificate = own_certificate(["localhost", "127.0.0.1", "::1"])
    trusting = ssl.create_default_context(cafile=certificate)
    with serving("--https") as (_, address):
        assert httpx.get(f"{address}/api/health", verify=trusting, trust_env=False, timeout=60).is_success
    assert os.name == "nt" or certificate.stat().st_mode & 0o077 == 0


def test_a_new_address_or_a_damaged_file_gets_a_new_certificate():
    path = own_certificate(["localhost"])
    first = path.read_bytes()
    assert own_certificate(["localhost", "laptop.local"]).read_bytes() != first
    path.write_text("damaged")
    assert b"BEGIN CERTIFICATE" in own_certificate(["localhost"]).read_bytes()


def test_a_port_in_use_or_a_bad_certificate_ends_with_a_sentence(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = cli("serve", "--port", taken.getsockname()[1])
    assert (status, "is in use" in err, err.count("\n")) == (1, True, 1)
    status, _, err = cli("serve", "--port", 0, "--cert", tmp_path / "gone.pem")
    assert (status, "Cannot use the certificate" in err) == (1, True)


def test_lan_shows_the_wifi_address_first_and_a_qr_code(cli, monkeypatch):
    cards = {"docker0": "172.17.0.1", "lo": "127.0.0.1", "eth0": "192.168.9.9", "wlan0": "10.0.0.7"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in cards})
    # The addresses are only printed: nothing is served, and the socket stays on loopback.
    asked, listen = [], network.listen
    monkeypatch.setattr(network, "listen", lambda host, port: asked.append(host) or listen("127.0.0.1", port))
    served = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: served.append(server.config))
    status, out, _ = cli("serve", "--lan", "--port", 0)
    assert (status, asked) == (0, ["0.0.0.0"])
    assert out.index("open http://10.0.0.7:") < out.index("█") < out.index("try http://172.17.0.1:")
    assert "192.168" not in out
    assert (served[0].http, served[0].access_log) == (Connection, False)
