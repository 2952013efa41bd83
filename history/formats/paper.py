"""The "dictionary of meaning" of Laatar et al. (2019, figure 5), with its spelling of "appearnce"."""

from itertools import islice

from lxml import etree

from history.documents.entry import MOST_SENSES, Attested, Document, Sense, key_for
from history.documents.years import year_in
from history.formats.bundle import Bundle, Reading, add, checked, serialised
from lexicon.formats.xml import Element, text_of

_FIRST_PLACES = ("first_places_of_appearnce", "first_places_of_appearance")
_SUGGESTED = "suggested"


def write_paper(bundle: Bundle) -> bytes:
    root = etree.Element("dictionary")
    for credit in bundle.credits:
        add(root, "credit", credit)
    for issued in bundle.entries:
        _write_word(add(root, "word", value=issued.document.word, status=issued.state), issued.document)
    return serialised(root)


def _write_word(word: Element, document: Document) -> None:
    year = document.attested.year_ah
    add(word, "first_date_of_appearance", year or "")
    add(
        word,
        "sense",
        next((s.gloss for s in document.senses if s.confirmed and s.attested.year_ah == year), ""),
    )
    _write_list(word, _FIRST_PLACES[0], "place", document.attested.first_places)
    meanings, numbers = add(word, "meanings"), document.numbers()
    for sense in document.senses:
        status = "" if sense.confirmed else _SUGGESTED
        meaning = add(meanings, "meaning", id=numbers[sense.key], idiom=sense.idiom, status=status)
        add(meaning, "value", sense.gloss)
        add(meaning, "beginning", sense.attested.year_ah or "")
        _write_list(meaning, "authors", "name_author", sense.attested.authors)
        _write_list(meaning, "first_places", "place", sense.attested.first_places)
        _write_list(meaning, "places_of_spreading", "place", sense.attested.spread)


def _write_list(parent: Element, name: str, item: str, values: tuple[str, ...]) -> None:
    holder = add(parent, name)
    for value in values:
        add(holder, item, value)


def read_paper(root: Element, file: str) -> Reading:
    return "", (_read_word(word, file) for word in root.iter("word"))


def _read_word(word: Element, file: str) -> Document:
    senses: list[Sense] = []
    keys: dict[str, str] = {}
    meanings = (each for each in word.iter("meaning") if text_of(each.find("value")))
    for place, meaning in enumerate(islice(meanings, MOST_SENSES + 1)):
        number = meaning.get("id", "")
        parent = keys.get(number.rpartition(".")[0], "") if "." in number else ""
        keys[number] = key_for(place)
        senses.append(_read_meaning(meaning, keys[number], parent, file))
    if not senses and (gloss := text_of(word.find("sense"))):
        senses.append(Sense(key=key_for(0), gloss=gloss, confirmed=True))
    attested = Attested(
        year_ah=_read_year(word.find("first_date_of_appearance"), file),
        first_places=tuple(place for name in _FIRST_PLACES for place in _read_list(word, f"{name}/place")),
    )
    document = Document(word=word.get("value", ""), senses=tuple(senses), attested=attested)
    return checked(document, file, word.sourceline)


def _read_meaning(meaning: Element, key: str, parent: str, file: str) -> Sense:
    return Sense(
        key=key,
        parent=parent,
        gloss=text_of(meaning.find("value")),
        idiom=meaning.get("idiom", ""),
        confirmed=meaning.get("status") != _SUGGESTED,
        attested=Attested(
            year_ah=_read_year(meaning.find("beginning"), file),
            authors=_read_list(meaning, "authors/name_author"),
            first_places=_read_list(meaning, "first_places/place"),
            spread=_read_list(meaning, "places_of_spreading/place"),
        ),
    )


def _read_year(element: Element | None, file: str) -> int | None:
    return None if element is None else year_in(text_of(element), file, element.sourceline)


def _read_list(parent: Element, path: str) -> tuple[str, ...]:
    return tuple(filter(None, map(text_of, parent.findall(path))))
