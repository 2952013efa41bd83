"""Make a release: validate the wordnet, freeze its files, and list what changed since the last."""

import gzip
import hashlib
import json
import tempfile
from collections import Counter
from pathlib import Path

from django.db import transaction
from django.db.models import Max

from lexicon.bulk import copy_rows
from lexicon.changes import record_change
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.formats.files import WRITERS
from synsets.formats.snapshots import Snapshot, Statement, differences, snapshot
from synsets.garbage import uncollected
from synsets.models import Member, Release, ReleaseChange
from synsets.wordnet.bulk import among
from synsets.wordnet.exporting import gather, written
from synsets.wordnet.glosses import valid_text
from workers.locks import advisory_lock

_SNAPSHOT = "json"


@uncollected()
def make_release(actor: User, notes: str = "") -> Release:
    require(actor, Role.EDITOR)
    with advisory_lock("release", wait=True):
        number = (Release.objects.aggregate(last=Max("number"))["last"] or 0) + 1
        with transaction.atomic():  # edits wait only while the wordnet is read, not while it is checked
            wordnet, lmf_ids = gather(str(number))
            statements = snapshot(wordnet)
            changes = _changes(number, statements)
        files = {name: b"".join(written(wordnet, lmf_ids, name)) for name in WRITERS}
        files[_SNAPSHOT] = json.dumps(list(statements.items()), ensure_ascii=False).encode()
        counts = Counter([*(statement.subject for statement in statements), *(c.action for c in changes)])
        release = Release(
            number, valid_text(notes), made_by=actor, counts=counts, warnings=validate(files["xml"])
        )
        _store(release, files, changes)
    return release


@transaction.atomic
def set_withdrawn(actor: User, number: int, withdrawn: bool) -> Change:
    """A withdrawn release keeps its number and its files, but readers no longer see it."""
    require(actor, Role.EDITOR)
    release = Release.objects.select_for_update().get(number=number)
    if release.withdrawn == withdrawn:
        raise Refused("This changes nothing.")
    release.withdrawn = withdrawn
    release.save(update_fields=["withdrawn"])
    return _record(actor, "release.withdraw" if withdrawn else "release.restore", number)


def require_release(number: int) -> Release:
    if (release := Release.objects.filter(number=number).first()) is None:
        raise Refused("There is no release %(number)s.", number=number)
    return release


def release_file(release: Release, extension: str) -> bytes:
    return gzip.decompress(release.files.get(extension=extension).gzipped)


def validate(lmf: bytes) -> dict[str, int]:
    """Run `wn`'s checks. An error stops the release; warnings are counted by their code."""
    import wn.lmf
    import wn.validate

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "release.xml").write_bytes(lmf)
        [lexicon] = wn.lmf.load(path, progress_handler=None)["lexicons"]
    report = {
        code: check
        for code, check in wn.validate.validate(lexicon, progress_handler=None).items()
        if check["items"]
    }
    for code, check in report.items():
        if code.startswith("E"):
            examples = ", ".join(list(check["items"])[:3])
            raise Refused(
                "The wordnet is not valid: %(cause)s (%(ids)s).", cause=check["message"], ids=examples
            )
    return {code: len(check["items"]) for code, check in report.items()}


def _last_snapshot() -> Snapshot:
    last = Release.objects.filter(withdrawn=False).first()
    rows = json.loads(release_file(last, _SNAPSHOT)) if last else []
    return {Statement(*statement): detail for statement, detail in rows}


def _changes(number: int, statements: Snapshot) -> list[ReleaseChange]:
    if not any(statement.subject == "member" for statement in statements):
        raise Refused("The wordnet has no Arabic words to release.")
    changes = [
        ReleaseChange(release_id=number, action=action, detail=detail, **statement._asdict())
        for action, statement, detail in differences(_last_snapshot(), statements)
    ]
    if not changes:
        raise Refused("Nothing has changed since the last release.")
    _trace(changes)
    return changes


@transaction.atomic
def _store(release: Release, files: dict[str, bytes], changes: list[ReleaseChange]) -> None:
    release.save(force_insert=True)
    for extension, data in files.items():
        digest = hashlib.sha256(data).hexdigest()
        release.files.create(extension=extension, gzipped=gzip.compress(data, 6), sha256=digest)
    copy_rows(changes)
    _record(release.made_by, "release.make", release.number)


def _record(actor: User, kind: str, number: int) -> Change:
    return record_change(actor, kind, subjects=[f"release:{number}"], after={"release": number})


def _trace(changes: list[ReleaseChange]) -> None:
    """Copy into each added member's row where it came from and who let it in."""
    added = {(c.synset, c.value): c for c in changes if (c.action, c.subject) == ("added", "member")}
    members = Member.objects.filter(synset__in=among({synset for synset, _ in added})).order_by()
    for synset, lemma, source, evidence, name, at in members.values_list(
        "synset_id", "lemma", "source", "evidence", "added_by__username", "added_at"
    ):
        if change := added.get((synset, lemma)):
            change.source, change.evidence, change.decided_at = source, evidence, at
            change.reviewers = ", ".join(evidence.get("reviewers") or [name or ""])
