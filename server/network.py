"""This machine's addresses, and a socket to listen on."""

import errno
import ipaddress
import socket

import psutil

from ..errors import KeyspotterError

# Containers, virtual machines and VPNs: a phone on the same Wi-Fi rarely reaches these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "utun", "tun", "wg")


def lan_addresses() -> list[str]:
    """IPv4 addresses that a phone might reach, likeliest first."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in working and entry.family == socket.AF_INET:
                ip = ipaddress.ip_address(entry.address)
                if not ip.is_loopback and not ip.is_link_local:
                    rank = (name.lower().startswith(_VIRTUAL), not ip.is_private, ip.packed[0] != 192)
                    ranked.append((rank, entry.address))
    return [address for _, address in sorted(ranked)]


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
