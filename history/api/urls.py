"""The addresses of this app's part of the API."""

from history.api import encoder, entries, exchange, senses, timelines

urlpatterns = [
    each for module in (senses, encoder, entries, exchange, timelines) for each in module.urlpatterns
]
