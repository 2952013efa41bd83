"""The addresses of this app's part of the API."""

from django.urls import include, path

urlpatterns = [
    path("", include(f"corpus.api.{module}"))
    for module in [
        "texts",
        "uploads",
        "crawler",
        "search",
        "words",
        "reading",
        "vectors",
    ]
]
