"""The addresses of this app's part of the API."""

from django.urls import include, path

urlpatterns = [
    path("", include(f"synsets.api.{module}"))
    for module in [
        "audits",
        "wordnet",
        "clusters",
        "missing",
        "review",
        "team",
    ]
]
