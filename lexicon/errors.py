"""The ways a request can be refused. Pages and the API turn each into its HTTP status."""

from collections.abc import Callable

from workers.errors import Failure


class Refused(Failure):
    """The change would break a rule, such as closing a loop of hypernyms."""


class Forbidden(Failure):
    """The person's role does not allow it."""


class Stale(Failure):
    """Someone else changed the thing after this person last saw it."""


class BadInput(Failure):
    """A file, or one line of it, cannot be read."""

    def __init__(self, message: str, /, *, file: str = "", line: int | None = None, **values: object) -> None:
        super().__init__(message, **values)
        self.file, self.line = file, line

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        place = self.file
        if self.line is not None:
            place = translate("%(file)s, line %(line)s") % {"file": self.file, "line": self.line}
        cause = super().sentence(translate)
        return f"{place}: {cause}" if place else cause
