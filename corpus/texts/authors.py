"""Authors whose date and region are known, from the catalogue and from the texts already here."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Max, Min

from corpus.dates import parse_date
from corpus.models import Text
from lexicon.arabic.spelling import search_key
from lexicon.catalogue import rows

_SAME_PERSON = 5  # sources differ by a few years about a death
_NOBODY = {search_key(name) for name in ("مجهول", "مؤلف مجهول", "غير معروف", "anonymous", "unknown", "")}


@dataclass(frozen=True, slots=True)
class Author:
    name: str
    date: str
    date_kind: str
    region: str | None
    date_by_model: bool
    region_by_model: bool

    @property
    def year(self) -> int:
        dating = parse_date(self.date)
        assert dating is not None
        return dating.last


class KnownAuthors:
    def __init__(self) -> None:
        self._by_uri: dict[str, Author] = {}
        self._by_name: dict[str, list[Author]] = defaultdict(list)
        # The corpus comes before the catalogue, so that an editor's correction carries to the next upload.
        known = Text.objects.filter(made_up=False, date_kind="death", year_ah__isnull=False).exclude(date="")
        fields = ("author", "date", "date_kind", "region", "date_by_model", "region_by_model")
        described = known.values_list(*fields).annotate(edits=Max("revision"), first=Min("pk"))
        for values in described.order_by("-edits", "first"):
            self._by_name[_folded(values[0])].append(Author(*values[: len(fields)]))
        for row in rows("texts"):
            if row["author_uri"]:
                self._add_catalogued(row)

    def complete(self, text: Text, uri: str = "") -> bool:
        """Fill in a missing date and region from the text's author. Tells whether it did."""
        author = self._by_uri.get(uri) or self._named(text)
        if author is None:
            return False
        before = (text.date, text.region_id)
        if uri and text.author == uri[4:]:  # the file's header names nobody
            text.author = author.name
        if not text.date or (uri.startswith("0001") and text.year_ah == 1):  # OpenITI's placeholder
            text.set_date(author.date)
            text.date_kind, text.date_by_model = author.date_kind, author.date_by_model
        if not text.region_id:
            text.region_id, text.region_by_model = author.region, author.region_by_model
        return before != (text.date, text.region_id)

    def _named(self, text: Text) -> Author | None:
        name = _folded(text.author)
        found = [] if name in _NOBODY else self._by_name.get(name, [])
        if text.year_ah is not None:
            later = _SAME_PERSON if text.date_kind == "death" else 80
            found = [author for author in found if -_SAME_PERSON <= author.year - text.year_ah <= later]
        years = [author.year for author in found]
        if not found or max(years) - min(years) > _SAME_PERSON:  # two people of one name
            return None
        return next((author for author in found if author.region), found[0])

    def _add_catalogued(self, row: dict[str, str]) -> None:
        by_model = row["by_model"].split(";")
        author = Author(
            row["author"],
            row["date"],
            row["date_kind"],
            row["region"],
            "date" in by_model,
            "region" in by_model,
        )
        self._by_uri[row["author_uri"]] = author
        in_corpus = self._by_name.get(_folded(author.name))
        for name in (row["author"], row["known_as"], row["author_uri"]):
            if not self._by_name.get(_folded(name)) or not in_corpus:
                self._by_name[_folded(name)].append(in_corpus[0] if in_corpus else author)


def _folded(name: str) -> str:
    words = search_key(name).replace("عبد ال", "عبدال").split()
    return " ".join({"ابن": "بن", "ابي": "ابو"}.get(word, word) for word in words)
