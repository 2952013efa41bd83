"""Load Princeton WordNet and Arabic WordNet from the catalogue, or else from conda-forge."""

import hashlib
import io
import zipfile
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from lexicon import catalogue
from lexicon.bulk import analyse, copy_values
from lexicon.catalogue import Unavailable
from lexicon.conda import Unreachable, read_from_package
from lexicon.datasets import note_missing
from lexicon.formats.saving import replacing
from synsets.formats.omw import read_omw
from synsets.formats.pwn import FILES, Pwn, ilis, parse_pwn, read_files
from synsets.garbage import uncollected
from synsets.models import EnglishWord, Member, Relation, Synset
from synsets.wordnet.credits import AWN_ABOUT
from synsets.wordnet.importing import Report, import_wordnet
from synsets.wordnet.patches import lock_wordnet
from workers.context import JobContext

_NLTK_PACKAGE = "nltk_data ==2022.05.27"
_NLTK_CORPORA = "lib/nltk_data/corpora/"
_NLTK_AWN = "omw/arb/wn-data-arb.tab"


def has_pwn() -> bool:
    return Synset.objects.filter(local=False).exists()


@uncollected()
def load_pwn(context: JobContext) -> dict[str, int]:
    if has_pwn():
        return {gettext_noop("Synsets added"): 0}
    context.progress(0, 4, gettext_noop("Reading Princeton WordNet"))
    pwn = parse_pwn(pwn_files())
    context.progress(1, 4, gettext_noop("Storing synsets and relations"))
    store_pwn(pwn, ilis(pwn))
    analyse(Synset, EnglishWord, Relation)
    return {gettext_noop("Synsets added"): len(pwn.synsets), gettext_noop("Relations added"): len(pwn.links)}


def load_awn(context: JobContext) -> dict[str, int]:
    context.progress(0, 1, gettext_noop("Storing Arabic WordNet"))
    wordnet, report = read_omw(_awn_data().decode(), "wn-data-arb.tab"), Report()
    wordnet.about = dict(AWN_ABOUT)
    import_wordnet(context.actor, wordnet, report, source="awn")
    analyse(Member)
    for note in report.notes:
        context.log(note)
    return report.summary()


@transaction.atomic
def store_pwn(pwn: Pwn, ili_of: dict[str, str]) -> None:
    lock_wordnet()
    if has_pwn():
        return
    synsets = pwn.synsets.values()
    copy_values(
        Synset,
        ("id", "pos", "ili", "domain", "english", "gloss", "examples"),
        (
            (s.id, s.pos, ili_of[s.id], s.domain, [w.lemma for w in s.words], s.gloss, s.examples)
            for s in synsets
        ),
    )
    copy_values(
        EnglishWord,
        ("synset_id", "key", "lemma", "rank", "count"),
        ((synset.id, word.lemma.lower(), *word) for synset in synsets for word in synset.words),
    )
    copy_values(
        Relation,
        ("source_id", "kind", "target_id", "source_word", "target_word", "origin"),
        ((*link, "pwn") for link in pwn.links),
    )


def pwn_files() -> dict[str, bytes]:
    """WordNet's database files. Copies of the archive are packed differently, so each file is checked."""
    try:
        return _checked(io.BytesIO(catalogue.fetch(_row("wordnet.zip"))))
    except Unavailable as error:
        return _checked(_nltk_corpora(error))


def _checked(source: Path | io.BytesIO) -> dict[str, bytes]:
    try:
        files = read_files(source)
    except (zipfile.BadZipFile, KeyError, OSError) as error:
        raise Unavailable(
            "%(path)s is not the catalogued file: its hash differs.", path="wordnet.zip"
        ) from error
    for row in catalogue.rows("pwn-members"):
        if hashlib.sha256(files[row["name"]]).hexdigest() != row["sha256"]:
            raise Unavailable("%(path)s is not the catalogued file: its hash differs.", path=row["name"])
    return files


def _awn_data() -> bytes:
    try:
        return catalogue.fetch(_row("wn-data-arb.tab.xz"))
    except Unavailable as error:
        # NLTK's `omw-1.4` has roots and plurals, but its sorted rows tie them to the wrong words.
        data = zipfile.Path(_nltk_corpora(error), _NLTK_AWN).read_bytes()
        note_missing("awn", gettext_noop("Arabic WordNet's roots and plurals"), error)
        return data


def _nltk_corpora(first_failure: Unavailable) -> Path:
    """A zip of both wordnets. They lie at the far end of a 500 MB package, so it is read only once."""
    kept = settings.CACHE / "nltk-wordnets.zip"
    if not kept.exists():
        paths = [_NLTK_CORPORA + name for name in (_NLTK_AWN, *(f"wordnet/{name}" for name in FILES))]
        try:
            files = read_from_package(_NLTK_PACKAGE, paths)
        except Unreachable:
            raise first_failure from None  # it says how to supply the file
        with replacing(kept) as draft, zipfile.ZipFile(draft, "w") as archive:
            for path, content in files.items():
                archive.writestr(path.removeprefix(_NLTK_CORPORA), content or b"")
    return kept


def _row(name: str) -> catalogue.Row:
    return next(row for row in catalogue.rows("wordnets") if row["path"].endswith(name))
