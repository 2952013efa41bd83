"""Read the gold lemmas of PADT and of the Quran as running text, in written words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lexicon.arabic.evaluation.uthmani import printed_spelling, printed_words
from lexicon.arabic.spelling import alef_key
from lexicon.arabic.tokens import WORD, spelling_of
from lexicon.arabic.transliteration import to_arabic
from lexicon.formats import xml

_PROCLITICS = ("و", "ف", "ب", "ل", "ك", "س")
_ENCLITICS = ("ه", "ها", "هم", "هما", "هن", "ك", "كم", "كما", "كن", "نا", "ي", "ني")
_FREE_PRONOUNS = ("هم", "هما", "هن")
_QURANIC_SIGNS = str.maketrans({"^": "\u0653", "#": "\u0654", ".": "\u06e6"} | dict.fromkeys('@[,:;"2'))


@dataclass(frozen=True, slots=True)
class GoldWord:
    spelling: str
    lemmas: frozenset[str]  # as `alef_key`; empty when the word is not scored


@dataclass(frozen=True, slots=True)
class Passage:
    """Words with no punctuation between them."""

    words: list[GoldWord]
    held_out: bool


def read_padt(conllu: str) -> list[Passage]:
    """The second half of the sentences is held out."""
    sentences = conllu.strip().split("\n\n")
    return [
        Passage(words, number >= len(sentences) // 2)
        for number, sentence in enumerate(sentences)
        for words in _written_words([line.split("\t") for line in sentence.splitlines() if line[0] != "#"])
        if words
    ]


def _written_words(rows: list[list[str]]) -> Iterator[list[GoldWord]]:
    """PADT splits clitics off. Put them back, and score each written word by its host's lemma."""
    words: list[GoldWord] = []
    proclitics = ""
    for _, form, lemma, pos, tag, *_ in rows:
        spelling = spelling_of(form)
        if not WORD.fullmatch(spelling):
            yield words
            words, proclitics = [], ""
        elif tag.startswith("SP") and _is_enclitic(spelling, tag) and (proclitics or words):
            host = GoldWord(proclitics, frozenset(proclitics[-1])) if proclitics else words.pop()
            words.append(GoldWord(_before_pronoun(host.spelling) + spelling, host.lemmas))
            proclitics = ""
        elif spelling in _PROCLITICS and pos != "X":
            proclitics += spelling
        else:
            lemmas = frozenset() if pos == "X" else frozenset([alef_key(lemma)])
            words.append(GoldWord(_after_proclitics(proclitics, spelling), lemmas))
            proclitics = ""
    yield words


def _is_enclitic(spelling: str, tag: str) -> bool:
    return spelling in _ENCLITICS and not (spelling in _FREE_PRONOUNS and tag[8] == "1")


def _before_pronoun(host: str) -> str:
    return host[:-1] + {"ة": "ت", "ى": "ا"}.get(host[-1], host[-1])


def _after_proclitics(proclitics: str, host: str) -> str:
    if proclitics.endswith("ل") and host.startswith("ال"):
        host = host[2:] if host.startswith("الل") else host[1:]
    return proclitics + host


def read_quran(text: bytes, morphology: str) -> list[Passage]:
    """The even-numbered suras are held out."""
    analyses = iter(morphology.splitlines())
    return [
        Passage(list(_verse_words(verse.get("text", ""), analyses)), int(sura.get("index", "")) % 2 == 0)
        for sura in xml.parse(text, "quran-uthmani.xml").iter("sura")
        for verse in sura.iter("aya")
    ]


def _verse_words(verse: str, analyses: Iterator[str]) -> Iterator[GoldWord]:
    for written in verse.replace("إِلْ يَاسِينَ", "إِلْيَاسِينَ").split():  # annotated as one word
        *vocative, spelling = printed_words(written)
        yield from (GoldWord(particle, frozenset()) for particle in vocative)
        lemmas = [
            to_arabic(one.translate(_QURANIC_SIGNS)) for one in re.findall(r"LEM:(\S+)", next(analyses))
        ]
        yield GoldWord(spelling, frozenset(alef_key(printed_spelling(lemma)) for lemma in lemmas))
