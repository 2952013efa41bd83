"""The failure that is told to a person as one sentence, with no traceback."""

from collections.abc import Callable


class Failure(Exception):
    """`message` is an English sentence with `%(name)s` slots, so that pages can translate it."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        text = translate(self.message)
        return text % self.values if self.values else text

    def __str__(self) -> str:
        return self.sentence()
