"""Gunicorn's settings for when a connection ends, so that no request is sent down one that is closing."""

from typing import Any

keepalive = 75  # seconds: longer than proxies and most clients keep an idle connection
_SKIPPED = 32 * 1024  # bytes of an unread body that gunicorn is sure to read past


def pre_request(_worker: Any, request: Any) -> None:
    """A refused upload is never read, and gunicorn then hangs up although its answer said `keep-alive`."""
    headers = dict(request.headers)
    if "TRANSFER-ENCODING" in headers or int(headers.get("CONTENT-LENGTH", 0)) > _SKIPPED:
        request.force_close()
