"""The addresses of this app's pages."""

from django.urls import include, path

app_name = "history"
urlpatterns = [
    path("", include(f"history.{module}"))
    for module in [
        "views.urls",
    ]
]
