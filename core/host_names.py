"""The names of machines, as `urlsplit(url).hostname` gives them."""

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def as_in_url(name: str) -> str:
    """Also as in a Host header: an IPv6 address has brackets."""
    return f"[{name}]" if ":" in name else name
