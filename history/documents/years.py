"""The one year that an entry keeps of a written date."""

from corpus.dates import parse_date
from lexicon.errors import BadInput


def year_in(written: str, file: str = "", line: int | None = None) -> int | None:
    """The end of a range: a word is known to be no later than that."""
    try:
        dating = parse_date(written)
    except BadInput as error:
        raise BadInput(error.message, file=file, line=line, **error.values) from error
    return dating.last if dating else None
