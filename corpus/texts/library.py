"""Load the texts of the catalogue, shared over the workers."""

from typing import Any

from corpus.formats import openiti
from corpus.formats.document import Metadata
from corpus.formats.reading import read_file
from corpus.models import Text
from corpus.texts.arrivals import arrival_of
from corpus.texts.storing import Arrival, add_texts
from lexicon.catalogue import Unavailable, fetch, rows
from lexicon.formats.archives import File
from lexicon.models import User
from workers.context import JobContext
from workers.registry import shard

MUQTABAS_LICENCE = "CC BY-SA 4.0"
MUQTABAS_CREDIT = "Till Grallert, Digital Muqtabas, OpenArabicPE"

_RIGHTS = {"openiti": (openiti.LICENCE, openiti.CREDIT), "muqtabas": (MUQTABAS_LICENCE, MUQTABAS_CREDIT)}
_FILES_IN_A_SHARD = 8


def load_catalogued(context: JobContext, starter_only: bool, note: object) -> tuple[list[str], int]:
    """Store the texts that have never been here. Gives those not fetched, and out of how many."""
    here = set(Text.everything.values_list("url", flat=True))
    chosen = (row for row in rows("texts") if row["starter"] == "1" or not starter_only)
    paths = [row["path"] for row in chosen if row["url"] not in here]
    shards = [
        {"actor": context.actor.pk, "paths": paths[start : start + _FILES_IN_A_SHARD]}
        for start in range(0, len(paths), _FILES_IN_A_SHARD)
    ]
    return [path for missing in context.map(load_shard, shards, note) for path in missing], len(paths)


@shard
def load_shard(argument: dict[str, Any]) -> list[str]:
    arrivals, missing = [], []
    for row in rows("texts"):
        if row["path"] in argument["paths"]:
            try:
                arrivals.append(_arrival(row))
            except Unavailable:
                missing.append(row["path"])
    add_texts(User.objects.get(pk=argument["actor"]), arrivals)
    return missing


def _arrival(row: dict[str, str]) -> Arrival:
    name = row["path"].rpartition("/")[2]
    (document,) = read_file(File(name, fetch(row)), "utf-8").documents
    licence, credit = _RIGHTS[row["collection"]]
    described = {key: row[key] for key in ("title", "author", "date", "date_kind", "region", "genre", "url")}
    document.metadata = Metadata(licence=licence, credit=credit, **described)
    arrival = arrival_of(document, name, row["collection"])
    for supplied in filter(None, row["by_model"].split(";")):
        setattr(arrival.text, f"{supplied}_by_model", True)
    return arrival
