"""The job `train-senses`: choose the pairs, fine-tune, weigh against the fast methods, and report."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from history.drafting.definitions import translations
from history.drafting.store import current_tools, prepare
from history.encoder.backtranslation import BackTranslator, RoundTrip
from history.encoder.comparing import Scale
from history.encoder.configurations import AUGMENTED, MARKED, Configurations, Paraphrases
from history.encoder.hardware import device, has_bfloat16
from history.encoder.heads import network_for
from history.encoder.joining import Weights
from history.encoder.judge import Usage
from history.encoder.lexicon_trip import LexiconTrip
from history.encoder.locating import locate
from history.encoder.model_trip import ModelTrip
from history.encoder.pairs import TRAINING, TUNING, Headword, Pair, comparisons_of, in_part, in_turn, pairs_of
from history.encoder.reading import Encoder
from history.encoder.recipe import Recipe
from history.encoder.report import report
from history.encoder.training import Trainer
from history.encoder.written import written_headwords
from history.models import EncoderInUse
from history.verifying.material import Material, current_material, listed_words
from history.verifying.store import ENCODER_RUN, WEIGHTS_FILE, judge_of
from history.verifying.usages import some_uses
from lexicon.errors import Refused
from workers.context import JobContext

_AT_ONCE = 500  # pairs scored between two reports of progress
_WORDS = {True: 9000, False: 3000}  # by whether the hardware is quick: float32 takes four times as long
_STANDARD = 600  # examples that show, beside running text, what a target's state is usually like
_WRITTEN_TUNING = 100  # words
_CHECKPOINTS = 3  # of unfinished trainings


def train_encoder(context: JobContext) -> dict[str, Any]:
    chosen, started = context.settings, time.monotonic()
    network = network_for(recipe_of(chosen))  # first, so that a wrong name fails at once
    prepare()
    material = current_material(context)
    pairs = training_pairs(context, material)
    trainer = Trainer(network, pairs, settings.HOME / "checkpoints")
    _train(context, trainer)
    encoder, run = Encoder(network), context.start_run(ENCODER_RUN, chosen["name"])
    (run.folder / WEIGHTS_FILE).write_bytes(msgspec.json.encode(_calibrate(context, encoder, material)))
    encoder.save(run.folder)
    rows = report(tested := pairs_of(material.test), _logits(context, encoder, tested))
    measured = {"pairs": len(pairs), "seconds": round(time.monotonic() - started), "report": rows}
    with transaction.atomic():
        context.publish(run, measured)
        if chosen["use"]:
            EncoderInUse.choose(run.name)
    trainer.checkpoint.unlink()
    return {_("Model"): run.name, _("Training pairs"): len(pairs)} | (_headlines(rows[0]) if rows else {})


def recipe_of(chosen: dict[str, Any]) -> Recipe:
    names = ("encoder", "reading", "layers", "epochs", "batch", "rate", "kept", "seed", "written")
    recipe = Recipe(marked=chosen["configuration"] == MARKED, **{name: chosen[name] for name in names})
    # Workers and the web server may run in other folders than the command.
    folder = Path(recipe.encoder).expanduser()
    return replace(recipe, encoder=str(folder.resolve())) if folder.is_dir() else recipe


def training_pairs(context: JobContext, material: Material) -> list[Pair]:
    """A file's words come first."""
    chosen, words = context.settings, in_turn(material.training + _written(context, TRAINING))
    if chosen["examples"]:
        words = listed_words(current_tools().reader, Path(chosen["examples"]).expanduser()) + words
    words, name = (
        words[: chosen["words"] or _WORDS[has_bfloat16() or device().type == "cuda"]],
        chosen["configuration"],
    )
    paraphrases = _paraphrases(context, words) if name in AUGMENTED else Paraphrases()
    pairs = Configurations(words, paraphrases).pairs(name)
    if len(pairs) < 2:
        raise Refused("The configuration %(name)s leaves no pairs to train on.", name=name)
    return pairs


def _written(context: JobContext, part: str) -> list[Headword]:
    return in_part(written_headwords(), part) if context.settings["written"] else []


def _paraphrases(context: JobContext, words: Sequence[Headword]) -> Paraphrases:
    note = _("Translating into English and back")
    translator = BackTranslator(
        current_tools().reader, _round_trip(context.settings), partial(context.progress, note=note)
    )
    found = translator.paraphrase(words)
    context.log(f"Back-translations: {', '.join(f'{n} {name}' for name, n in translator.outcomes.items())}")
    if not found.contexts and not found.glosses:
        raise Refused("No back-translation passed its checks. Load the lexicons, or name other translators.")
    return found


def _round_trip(chosen: dict[str, Any]) -> RoundTrip:
    if chosen["into_english"]:
        return ModelTrip(chosen["into_english"], chosen["into_arabic"])
    return LexiconTrip(current_tools().reader, translations())


def _train(context: JobContext, trainer: Trainer) -> None:
    saved = sorted(trainer.checkpoint.parent.glob("*.safetensors"), key=lambda path: path.stat().st_mtime)
    for path in set(saved[:-_CHECKPOINTS]) - {trainer.checkpoint}:
        path.unlink()
    verb = "Resuming at" if trainer.step else "Starting at"
    context.log(f"{verb} step {trainer.step} of {len(trainer.batches)}, on {device().type}")
    trainer.run(partial(context.progress, note=_("Fine-tuning the encoder")))


def _calibrate(context: JobContext, encoder: Encoder, material: Material) -> tuple[Weights, Scale]:
    pairs = pairs_of(material.tuning)
    weights = Weights.fitted(pairs, np.column_stack([_logits(context, encoder, pairs), material.fast]))
    judge = judge_of(encoder, weights, Scale(), current_tools())
    uses = [locate(judge.reader, *usage) for usage in some_uses(each.word for each in material.tuning)]
    encoder.standardise([*uses, *list(dict.fromkeys(pair.context for pair in pairs))[:_STANDARD]])
    comparisons = comparisons_of(material.tuning + _written(context, TUNING)[:_WRITTEN_TUNING])
    examples = [(Usage(it.word, it.one.text), Usage(it.word, it.other.text)) for it in comparisons]
    same = np.array([each.same for each in comparisons], bool)
    return weights, Scale.fitted(judge.comparison_clues(examples), same)


def _logits(context: JobContext, encoder: Encoder, pairs: list[Pair]) -> np.ndarray:
    logits: list[float] = []
    for start in range(0, len(pairs), _AT_ONCE):
        context.progress(start, len(pairs), _("Scoring the held-out words"))
        logits.extend(encoder.logits(pairs[start : start + _AT_ONCE]))
    return np.array(logits)


def _headlines(row: dict[str, Any]) -> dict[str, float]:
    return {
        _("Accuracy on held-out pairs"): row["accuracy"],
        _("F1 of true pairs"): row["true"]["f1"],
        _("Right gloss chosen"): row["choice"],
    }
