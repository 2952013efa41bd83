"""Store a sentence in every language, since a job does not know who will read it."""

from collections.abc import Callable

from django.conf import settings
from django.utils import translation


def in_each_language(sentence: Callable[[Callable[[str], str]], str]) -> dict[str, str]:
    sentences = {}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            sentences[code] = sentence(translation.gettext).replace("\0", "")
    return sentences
