"""The addresses of this app's pages."""

from django.urls import include, path

app_name = "corpus"
urlpatterns = [
    path("", include(f"corpus.{module}"))
    for module in [
        "views.texts",
        "views.uploads",
        "views.periods",
        "views.crawler",
        "views.concordance",
        "views.reader",
        "views.words",
        "views.vectors",
        "views.markers",
    ]
]
