"""Open a Hugging Face model by its name or its folder."""

from pathlib import Path
from typing import Any

import torch
import transformers

from lexicon.errors import Refused


def open_pretrained(kind: Any, name: str, revision: str | None = None) -> tuple[Any, Any]:
    """The model and its tokenizer. No code that comes with a model is ever run."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    options: dict[str, Any] = {"revision": revision, "trust_remote_code": False}
    try:
        # On texts this short, fused attention takes a processor far longer to train.
        model = kind.from_pretrained(name, dtype=torch.float32, attn_implementation="eager", **options)
        return model, transformers.AutoTokenizer.from_pretrained(name, **options)
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise Refused("The model %(name)s cannot be opened: %(cause)s", name=name, cause=cause) from error


def fetched_revision(name: str) -> str | None:
    """The commit of a downloaded model. Trained layers fit that one only, whatever is published later."""
    if Path(name).is_dir():
        return None
    return Path(transformers.utils.cached_file(name, "config.json", local_files_only=True)).parent.name
