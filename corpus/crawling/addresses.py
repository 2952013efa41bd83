"""Which addresses the crawler may connect to, and which pages belong to a site."""

import ipaddress
import re

import httpx

from lexicon.errors import BadInput

LONGEST_URL = 2000
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_NOT_ROUTED = [
    ipaddress.ip_network(name) for name in ("192.0.0.0/24", "::/96", "64:ff9b:1::/48", "fec0::/10")
]
_TRACKING = re.compile("utm_.*|fbclid|gclid|phpsessid", re.IGNORECASE)


def is_public(address: str) -> bool:
    ip = _unwrapped(address)
    return ip.is_global and not ip.is_multicast and not any(ip in network for network in _NOT_ROUTED)


def may_connect(address: str, allow_private: bool) -> bool:
    # Clouds serve a machine's secrets at a link-local address, and no site lives at one.
    return is_public(address) or (allow_private and not _unwrapped(address).is_link_local)


def _unwrapped(address: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    """An IPv6 address can carry an IPv4 one, which is where its packets end up."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv4Address):
        return ip
    if ip in _NAT64:
        return ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF)
    return ip.ipv4_mapped or ip.sixtofour or ip


def web_address(written: str, base: str = "") -> str:
    """One spelling for an address, without its fragment and tracking parameters."""
    try:
        url = httpx.URL(base).join(written.strip()) if base else httpx.URL(written.strip())
        query = b"&".join(
            pair for pair in url.query.split(b"&") if not _TRACKING.fullmatch(pair.decode().split("=")[0])
        )
        url = url.copy_with(
            raw_path=url.raw_path.split(b"?")[0] + (b"?" + query if query else b""), fragment=None
        )
        valid = (
            url.scheme in ("http", "https") and url.host and not url.userinfo and 0 <= (url.port or 0) < 65536
        )
    except (httpx.InvalidURL, ValueError):
        valid = False
    if not valid or len(str(url)) > LONGEST_URL:
        raise BadInput("Give an address that starts with http:// or https:// and holds no password.")
    return str(url)


def host_of(address: str) -> str:
    """A site is the same with or without `www.` and over HTTP or HTTPS; another port is another site."""
    return httpx.URL(address).netloc.decode().removeprefix("www.")


def is_within(address: str, start: str) -> bool:
    """Whether a page is on the start page's host, in its folder or below."""
    folder = httpx.URL(start).path.rpartition("/")[0] + "/"
    return host_of(address) == host_of(start) and httpx.URL(address).path.startswith(folder)
