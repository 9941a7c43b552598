"""The names and addresses by which this machine can be reached."""

import re
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

from core.host_names import THIS_MACHINE, as_in_url

LOOPBACK = [as_in_url(name) for name in THIS_MACHINE]
EVERY_INTERFACE = {"0.0.0.0", "::"}
# Bridges and tunnels have private addresses too, but no phone is on them. Windows names them in words.
VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]|cni|tun|tap|utun|wg|tailscale|zt)"
    r"|virtual|vpn|wireguard|wintun|zerotier"
)


def is_unlikely(name: str, address: IPv4Address) -> bool:
    """At home the router has the address that ends in .1. On a virtual machine's network, its host does."""
    return bool(VIRTUAL.search(name)) or address.packed[3] == 1


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (is_unlikely(name, address), not address.is_private, address.packed[0] != 192, str(address))
        for name, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [address for *_, address in ranked]


def own_hosts() -> list[str]:
    name = socket.gethostname().lower().removesuffix(".local")
    return [*LOOPBACK, name, f"{name}.local", *own_addresses()]


def local_url(host: str, port: int) -> str:
    if host in EVERY_INTERFACE:
        host = next(iter(own_addresses()), "localhost")
    return f"http://{as_in_url(host)}:{port}".removesuffix(":80")
