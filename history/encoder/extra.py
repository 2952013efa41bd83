"""Whether the optional extra `neural` is installed."""

from importlib.util import find_spec

from lexicon.errors import Refused


def installed() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_extra() -> None:
    if not installed():
        raise Refused(
            "The encoder needs the optional extra “neural”. Install it with “make neural”, then start again."
        )
