"""The addresses of this app's part of the API."""

from django.urls import include, path

urlpatterns = [
    path("", include(f"history.api.{module}"))
    for module in [
        "senses",
        "encoder",
        "entries",
        "exchange",
        "timelines",
    ]
]
