"""Something for each kind of job to do, made from the home's own sentence pairs and wordnet."""

import itertools
import random
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from corpus.models import Page, Text
from history.models import Entry
from lexicon.arabic.spelling import bare
from lexicon.models import DictionaryGloss, SentencePair, User
from lexicon.roles import system_user
from synsets.models import Decision, Member, Synset
from warraq.accounts.tokens import create_token
from workers.launch import launch

_LETTERS = "بتثجحخدذرزسشصضطظعغفقكلمن"
_chance = random.Random()


@dataclass(frozen=True, slots=True)
class Expected:
    """How many rows a job must have added when it is done, however often it was cut off."""

    count: Callable[[], int] = lambda: 0
    rows: int = 0
    all_at_once: bool = True


@cache
def _admins_client() -> APIClient:
    admin = User.objects.get_or_create(username="benchmark", defaults={"role": "admin"})[0]
    token = f"Token {create_token(admin, 'workloads')}"
    return APIClient(headers={"Host": "localhost", "Accept-Language": "en", "Authorization": token})


def _post(address: str, **fields: Any) -> None:
    reply = _admins_client().post(address, fields)
    assert reply.status_code < 300, reply.content


def _file(name: str, lines: Iterable[str]) -> SimpleUploadedFile:
    return SimpleUploadedFile(name, "\n".join(lines).encode())


def _new_words(count: int) -> tuple[str, list[str]]:
    """Made-up words, and the beginning that they share."""
    start = "".join(_chance.choices(_LETTERS, k=6))
    endings = itertools.islice(itertools.product(_LETTERS, repeat=3), count)
    return start, [start + "".join(ending) for ending in endings]


@cache
def _sentences() -> list[str]:
    return [" ".join(bare(text).split()) for text in SentencePair.objects.values_list("arabic", flat=True)]


def _growth(rows: Any, expected: int, all_at_once: bool = True) -> Expected:
    before = rows.count()
    return Expected(lambda: rows.count() - before, expected, all_at_once)


def _synsets(count: int) -> list[str]:
    return list(Synset.objects.filter(pos="n").values_list("pk", flat=True)[:count])


def import_texts() -> Expected:
    expected = _growth(Text.objects.all(), 24, all_at_once=False)
    files = [_file(f"{number}.txt", _chance.sample(_sentences(), 700)) for number in range(expected.rows)]
    _post("/api/text-uploads/import/", files=files, date="1400 AH")
    return expected


def import_wordnet() -> Expected:
    start, words = _new_words(5000)
    rows = (f"{synset}\tarb:lemma\t{word}" for synset, word in zip(_synsets(5000), words, strict=True))
    _post("/api/wordnet/import/", files=[_file("words.tab", ["# Trial\tarb\t\tCC0", *rows])])
    return Expected(Member.objects.filter(lemma__startswith=start).count, len(words))


def import_decisions() -> Expected:
    start, words = _new_words(400)
    rows = (f"{synset},{word},accepted" for synset, word in zip(_synsets(400), words, strict=True))
    _post("/api/decisions/import/", files=[_file("decisions.csv", ["synset,lemma,status", *rows])])
    return Expected(Decision.objects.filter(lemma__startswith=start).count, len(words))


def import_dictionary() -> Expected:
    """Three meanings for each of some common words, with examples, which the encoder can train on."""
    uses = defaultdict(list)
    for sentence in (each for each in _sentences() if 30 < len(each) < 100 and '"' not in each):
        for word in {word for word in sentence.split() if word.isalpha() and word.startswith("ال")}:
            uses[word[2:]].append(sentence)
    common = [word for word in uses if len(uses[word]) >= 6 and len(word) > 2][:300]
    rows = {f"{word}\t{uses[word][n]}\t{uses[word][n + 3]}" for word in common for n in range(3)}
    expected, name = _growth(DictionaryGloss.objects.all(), len(rows)), f"{_new_words(0)[0]}.tsv"
    _post("/api/history/dictionaries/", files=[_file(name, ["headword\tgloss\texample", *rows])])
    return expected


def import_history() -> Expected:
    start, words = _new_words(150)
    entry = (
        '<entry xml:lang="ar"><form type="lemma"><orth>{}</orth></form><sense><def>معنى</def></sense></entry>'
    )
    tei = [
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>',
        *map(entry.format, words),
        "</body></text></TEI>",
    ]
    _post("/api/history/import/", files=[_file("entries.xml", tei)])
    return Expected(Entry.objects.filter(word__startswith=start).count, len(words))


def import_vectors() -> Expected:
    start, words = _new_words(10_000)
    rows = (" ".join([word, *(f"{_chance.random():.3f}" for _ in range(50))]) for word in words)
    _post("/api/vectors/", file=_file("vectors.txt", [f"{len(words)} 50", *rows]), name=start)
    return Expected()


def crawl() -> Expected:
    """A site that this process serves on the loopback address."""
    folder = _scratch(f"site-{_new_words(0)[0]}")
    for number in range(8):
        text = "".join(f"<p>{each}</p>" for each in _chance.sample(_sentences(), 60))
        page = f'<html><meta charset="utf-8"><body><article>{text}</article><a href="{number + 1}.html">·</a>'
        (folder / f"{number}.html").write_text(page)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    expected = _growth(Page.objects.filter(state=Page.State.KEPT), 8, all_at_once=False)
    url = f"http://127.0.0.1:{server.server_port}/0.html"
    _post("/api/crawler/sites/", url=url, allow_private=True, delay=0.2, depth=10)
    return expected


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def train_senses() -> Expected:
    """On a tiny encoder with random weights, so that nothing is downloaded."""
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = [chr(code) for code in range(0x621, 0x64B)]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{each}" for each in letters)]
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(folder := _scratch("encoder"))
    BertTokenizer({piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    return _launched("train-senses", encoder=str(folder), layers=0, words=100, use=False)


def _scratch(name: str) -> Path:
    (folder := settings.HOME / "uploads" / name).mkdir(parents=True, exist_ok=True)
    return folder


def _launched(name: str, **chosen: Any) -> Expected:
    launch(name, system_user(), chosen)
    return Expected()


_PLAIN: dict[str, dict[str, Any]] = {
    "load": {"set": "lexicons"},
    "index": {},
    "vectors": {},
    "period-vectors": {},
    "map": {},
    "new-synsets": {},
    "sense-model": {},
    "senses": {"words": 200},
    "antedatings": {},
    "sense-pairs": {},
    "propose": {"method": "heuristics", "use_corpus": False},
    "audit": {},
    "release": {},
    "backup": {},
    "free-space": {},
}
_IMPORTS = (
    import_texts,
    import_wordnet,
    import_decisions,
    import_dictionary,
    import_history,
    import_vectors,
    crawl,
)
# In an order in which each finds what it needs.
WORKLOADS: dict[str, Callable[[], Expected]] = {
    **{start.__name__.replace("_", "-"): start for start in _IMPORTS},
    **{name: partial(_launched, name, **chosen) for name, chosen in _PLAIN.items()},
    "train-senses": train_senses,
}
