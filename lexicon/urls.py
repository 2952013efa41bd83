"""The addresses of this app's pages."""

from django.urls import include, path

app_name = "lexicon"
urlpatterns = [
    path("", include(f"lexicon.{module}"))
    for module in [
        "views.changes",
        "views.word_lists",
    ]
]
