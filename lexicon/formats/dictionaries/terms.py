"""Find the glosses in a dictionary of terms, where each field of learning has its own."""

import re

from lexicon.formats.dictionaries.prose import SHIFT, gloss_in, sentences
from lexicon.formats.dictionaries.records import TERM, Article, ParsedGloss

_FIELD = (
    r"(?:في (?:اللغة|الشرع|الشريعة|الاصطلاح|العرف|(?:اصطلاح|عرف)(?: أهل)? \w+)"
    r"|عند (?:أهل )?ال?\w+(?:ين|ية|اء|اة|قيقة|حق)|لغة|شرعا|عرفا|اصطلاحا)(?!\w)"
)
_NEXT = re.compile(rf"(?:^|[،؛]? )و(?={_FIELD})|(?:^|[،؛]? )(?:وقيل|وقال(?: \w+){{1,2}}(?=:)|{SHIFT})(?!\w)")
_FIELD_OF_HEADING = re.compile(rf" (?={_FIELD}$|عند )")
_OPENS_WITH_FIELD = re.compile(rf"^[:، ]*(?:هو |هي )?({_FIELD})")


def glosses_of_term(article: Article) -> list[ParsedGloss]:
    term, *field = _FIELD_OF_HEADING.split(article.heading, maxsplit=1)
    headword, label = re.sub(r"^ال(?=\w\w+$)", "", term), "".join(f" ({each})" for each in field)
    first, *later = sentences(article.paragraphs[:1]) or [""]
    pieces = _NEXT.split(first) + [piece for sentence in later for piece in _NEXT.split(sentence)[1:]]
    texts = dict.fromkeys(filter(None, map(_gloss, pieces)))
    return [ParsedGloss(headword=headword, text=text + label, pos="n", kind=TERM) for text in texts]


def _gloss(piece: str) -> str:
    field = _OPENS_WITH_FIELD.match(piece)
    text = gloss_in(piece[field.end() :] if field else piece)
    # "In the language" is the plain meaning, and needs no label.
    return f"{text} ({field[1]})" if text and field and "لغة" not in field[1] else text
