"""Put a lexicon's senses in the database, and take them out as plain values."""

from collections.abc import Iterable
from functools import cache

from lexicon.arabic.spelling import search_key
from lexicon.bulk import copy_values
from lexicon.formats.bilingual import BilingualSense
from lexicon.models import BilingualLexicon, Translation


def senses_of(lexicon: BilingualLexicon) -> list[BilingualSense]:
    return list(map(BilingualSense._make, lexicon.translations.values_list(*BilingualSense._fields)))


def add_senses(lexicon: BilingualLexicon, senses: Iterable[BilingualSense]) -> int:
    """Add those that the lexicon lacks, and say how many they were."""
    present, key = set(senses_of(lexicon)), cache(search_key)
    rows = [
        (lexicon.pk, key(sense.arabic), *sense) for sense in dict.fromkeys(senses) if sense not in present
    ]
    copy_values(Translation, ("lexicon_id", "key", *BilingualSense._fields), rows)
    lexicon.size = len(present) + len(rows)
    lexicon.save(update_fields=["size"])
    return len(rows)
