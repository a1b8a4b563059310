"""Which web pages may call the server."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from naipes_fast import NaipesError
from naipes_fast._errors import shown

_FLAG = "--allow-origin"
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def origin_named(text: str) -> str:
    """An origin as a browser sends it, from one as a person types it."""
    origin = text.strip().lower().removesuffix("/")
    if origin == "*":
        return origin
    scheme, separator, host = origin.partition("://")
    if not (scheme and separator and host) or any(sign in host for sign in "/?#* "):
        advice = "give a scheme and a host with no path, such as https://example.com, or *"
        raise NaipesError(f"{shown(text)} is no origin: {advice}", field=_FLAG)
    if not host.isascii():
        import idna  # Python's own codec is of an older standard than the browsers'.

        name, colon, port = host.partition(":")
        try:
            host = f"{idna.encode(name, uts46=True).decode()}{colon}{port}"
        except UnicodeError as error:
            raise NaipesError(f"{shown(text)} is no origin: {error}", field=_FLAG) from None
    return f"{scheme}://{host}".removesuffix(_DEFAULT_PORTS.get(scheme, ""))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def may_call(origin: str, host: str, allowed: Collection[str], *, is_local: bool) -> bool:
    """Whether a page from `origin` may call the server that it addresses as `host`."""
    if origin in allowed or "*" in allowed:
        return True
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    # Any site can point its own name at 127.0.0.1, and would then pass as the same origin.
    return page.netloc == host and (not is_local or is_loopback(page.hostname or ""))
