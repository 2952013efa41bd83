"""The methods by name."""

DEFAULT = "default"
WITHOUT_STOP_WORDS = "-no-stop-words"
PUBLISHED = tuple(name + suffix for name in ("sum", "idf", "wmd") for suffix in ("", WITHOUT_STOP_WORDS))
METHODS = (DEFAULT, *PUBLISHED)
