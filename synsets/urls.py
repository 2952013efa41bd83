"""The addresses of this app's pages."""

from django.urls import include, path

app_name = "synsets"
urlpatterns = [
    path("", include(f"synsets.{module}"))
    for module in [
        "audits.views.cards",
        "audits.views.table",
        "browse.urls",
        "clustering.views",
        "missing.views",
        "review.views.queue",
        "review.views.table",
        "review.views.team",
    ]
]
