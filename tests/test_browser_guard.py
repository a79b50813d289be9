"""Headers as browsers send them, against the app in this process. Nothing is sent anywhere."""

import pytest
from fastapi.testclient import TestClient
from keyspotter.server.app import create_app


def solve(client, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post("/api/solve", json={"board": "." * 25}, headers=headers)


@pytest.mark.parametrize(
    "host", ["localhost:8000", "192.168.1.7:8000", "[::1]:8000", "Laptop.local", "laptop"]
)
def test_our_own_page_is_answered(client, host):
    assert solve(client, host=host, origin=f"http://{host}").status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "null"},
        {"host": "localhost:8000", "origin": "http://localhost:9000"},
        {"sec_fetch_site": "cross-site"},
        {"sec_fetch_site": "same-site"},
        {"host": "other.example", "origin": "http://other.example", "sec_fetch_site": "same-origin"},
        {"host": "192.168.1.7.other.example"},
        {"host": "[broken"},
    ],
)
def test_other_sites_are_refused(client, headers):
    reply = solve(client, **headers)
    assert (reply.status_code, reply.json()["error"]["code"]) == (403, "forbidden")
    assert "access-control-allow-origin" not in reply.headers


def test_a_link_from_another_site_opens_the_page(client):
    assert client.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


def test_a_public_name_can_be_allowed(monkeypatch):
    monkeypatch.setenv("KEYSPOTTER_ALLOWED_HOSTS", "one.example, Keys.Example")
    client = TestClient(create_app())
    assert solve(client, host="keys.example:8443", origin="https://keys.example:8443").status_code == 200
    assert solve(client, host="two.example").status_code == 403


def test_the_page_may_run_only_its_own_files(client):
    headers = client.get("/").headers
    policy = headers["content-security-policy"]
    assert "default-src 'self';" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"
