"""Make a release: validate the wordnet, freeze its files, and list what changed since the last."""

import gzip
import hashlib
import json
import tempfile
from collections import Counter
from pathlib import Path

from django.db import transaction
from django.db.models import Max

from lexicon.changes import record_change
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.formats.files import WRITERS
from synsets.formats.snapshots import Snapshot, Statement, differences, snapshot
from synsets.models import Member, Release, ReleaseChange, ReleaseFile
from synsets.wordnet.bulk import copy_rows
from synsets.wordnet.exporting import gather, written
from synsets.wordnet.glosses import valid_text
from synsets.wordnet.patches import lock_wordnet

_SNAPSHOT = "json"


@transaction.atomic
def make_release(actor: User, notes: str = "") -> Release:
    require(actor, Role.EDITOR)
    lock_wordnet()
    number = (Release.objects.aggregate(last=Max("number"))["last"] or 0) + 1
    wordnet, lmf_ids = gather(str(number))
    if not wordnet.senses:
        raise Refused("The wordnet has no Arabic words to release.")
    statements, earlier = snapshot(wordnet), _last_snapshot()
    files = {name: b"".join(written(wordnet, lmf_ids, name)) for name in WRITERS}
    changes = [
        ReleaseChange(release_id=number, action=action, detail=detail, **statement._asdict())
        for action, statement, detail in differences(earlier, statements)
    ]
    if not changes:
        raise Refused("Nothing has changed since the last release.")
    counts = Counter(statement.subject for statement in statements) + Counter(
        change.action for change in changes
    )
    release = Release.objects.create(
        number=number, notes=valid_text(notes), made_by=actor, counts=counts, warnings=validate(files["xml"])
    )
    _store(release, files | {_SNAPSHOT: json.dumps(list(statements.items()), ensure_ascii=False).encode()})
    _trace(changes)
    copy_rows(changes)
    record_change(actor, "release.make", subjects=[f"release:{number}"], before={}, after={"release": number})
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
    kind = "release.withdraw" if withdrawn else "release.restore"
    return record_change(actor, kind, subjects=[f"release:{number}"], before={}, after={"release": number})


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


def _store(release: Release, files: dict[str, bytes]) -> None:
    for extension, data in files.items():
        digest = hashlib.sha256(data).hexdigest()
        ReleaseFile.objects.create(
            release=release, extension=extension, gzipped=gzip.compress(data, 6), sha256=digest
        )


def _trace(changes: list[ReleaseChange]) -> None:
    """Copy into each added member's row where it came from and who let it in."""
    added = {(c.synset, c.value): c for c in changes if (c.action, c.subject) == ("added", "member")}
    members = Member.objects.filter(synset__in={synset for synset, _ in added}).order_by()
    for synset, lemma, source, evidence, name, at in members.values_list(
        "synset_id", "lemma", "source", "evidence", "added_by__username", "added_at"
    ):
        if change := added.get((synset, lemma)):
            change.source, change.evidence, change.decided_at = source, evidence, at
            change.reviewers = ", ".join(evidence.get("reviewers") or [name or ""])
