"""The site's lemmatiser, with its tables kept in the home folder."""

from django.conf import settings

from lexicon.arabic.lemmatiser import Lemmatiser


def lemmatiser() -> Lemmatiser:
    return Lemmatiser.open(settings.HOME / "cache")
