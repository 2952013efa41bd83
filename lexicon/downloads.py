"""Send a file to be saved, never shown."""

from collections.abc import Iterable

from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header


def download(name: str, content: bytes | Iterable[bytes] | Iterable[str]) -> HttpResponseBase:
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": content_disposition_header(True, " ".join(name.split())) or "attachment",
    }
    if isinstance(content, bytes):
        return HttpResponse(content, headers=headers)
    return StreamingHttpResponse(content, headers=headers)
