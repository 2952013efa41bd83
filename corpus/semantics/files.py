"""Bring a word2vec file in as a model, and write a model out as one."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from django.core.files.uploadedfile import UploadedFile
from django.utils.text import slugify
from django.utils.translation import gettext as _

from corpus.semantics.names import LONGEST_NAME, MODELS
from corpus.semantics.store import VECTORS, require_model
from lexicon.errors import BadInput
from lexicon.models import User
from lexicon.roles import Role, require
from lexicon.uploads import store_uploads
from workers.context import JobContext
from workers.launch import launch
from workers.models import Job

_IS_BINARY = {".txt": False, ".vec": False, ".bin": True}


def exported(name: str, file: str) -> Iterator[bytes]:
    from corpus.vectors.word2vec_format import write_word2vec

    return write_word2vec(require_model(name).space, _is_binary(file))


def import_settings(path: Path, name: str = "") -> dict[str, str]:
    _is_binary(path.name.removesuffix(".gz"))
    name = slugify(name or Path(path.name.removesuffix(".gz")).stem, allow_unicode=True)[:LONGEST_NAME]
    # A standard name would put a stranger's vectors under the proposals.
    return {
        "path": str(path.absolute()),
        "name": f"imported-{name}".strip("-") if name in ("", *MODELS) else name,
    }


def start_import(actor: User, upload: UploadedFile, name: str) -> Job:
    require(actor, Role.ADMIN)
    return launch("import-vectors", actor, import_settings(next(store_uploads([upload]).iterdir()), name))


def import_model(context: JobContext) -> dict[str, Any]:
    from corpus.vectors.word2vec_format import read_word2vec

    path, name = Path(context.settings["path"]), context.settings["name"]
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as source:
            binary = _is_binary(path.name.removesuffix(".gz"))
            space, left_out = read_word2vec(cast(IO[bytes], source), path.name, binary)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput("The file cannot be read: %(cause)s.", file=path.name, cause=cause) from error
    run = context.start_run(VECTORS, name, {"file": path.name})
    space.save(run.folder)
    summary = {_("Model"): name, _("Words with a vector"): len(space), _("Dimensions"): space.matrix.shape[1]}
    summary[_("Repeated or empty words left out")] = left_out
    context.publish(run, summary)
    return summary


def _is_binary(file: str) -> bool:
    if (binary := _IS_BINARY.get(Path(file).suffix.lower())) is None:
        raise BadInput("The name of a file of vectors must end in .txt, .vec or .bin.", file=file)
    return binary
