"""This machine's addresses, and a socket to listen on."""

import errno
import ipaddress
import socket

import psutil

from ..errors import KeyspotterError
from .default_route import default_routes

# Containers, virtual machines and VPNs: a phone on the same Wi-Fi rarely reaches these.
_VIRTUAL = (
    "docker", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni", "podman",
    "vmnet", "vmware", "vbox", "virtualbox", "vnic", "parallels",
    "utun", "tun", "tap", "wg", "ppp", "ipsec", "tailscale", "zt", "zerotier",
)  # fmt: skip
# Windows calls these plain "Ethernet 2": the defaults of VirtualBox's host-only network and of Parallels.
_HOST_ONLY = ("192.168.56.", "10.211.55.", "10.37.129.")


def lan_addresses() -> list[str]:
    """IPv4 addresses that a phone might reach, likeliest first."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    adapters = [
        (name, ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    routes = default_routes()
    usable = [(name, ip) for name, ip in adapters if not ip.is_loopback and not ip.is_link_local]
    return [str(ip) for _, ip in sorted(usable, key=lambda adapter: _rank(*adapter, routes))]


def _rank(name: str, ip: ipaddress.IPv4Address, routes: list[str]) -> tuple[int, ...]:
    """Lowest is likeliest. A VPN takes the default route, so the adapter's kind counts before its route."""
    is_virtual = name.lower().startswith(_VIRTUAL) or "vpn" in name.lower()
    route = next((place for place, key in enumerate(routes) if key in (name, str(ip))), len(routes))
    is_wifi = name.lower().startswith(("wl", "wi-fi", "wifi"))
    # A computer whose address ends in 1 is usually the router of a network that it made itself.
    is_own_network = str(ip).startswith(_HOST_ONLY) or ip.packed[-1] == 1
    return is_virtual, route, not is_wifi, is_own_network, not ip.is_private, ip.packed[0] != 192


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop the other program, or choose another with --port."
        elif code == errno.EACCES:
            message = f"Port {port} is reserved. Choose one above 1023 with --port."
        else:
            message = f"{host} is not an address of this machine. Leave out --host, or use --lan."
        raise KeyspotterError(message) from error
    # Connections inherit this. Without it each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
