"""Commands for the trained sense encoder."""

from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import app, evaluations
from warraq.commands.senses import SenseSets, answer_each, sense_sets
from warraq.session import site


@app.command("verify-sense")
def verify_sense(file: Path) -> None:
    """Whether a gloss fits a passage (0.5 or more). Each JSON line has word, context and gloss."""
    with site():
        from history.drafting.questions import questions
        from history.encoder.extra import require_extra
        from history.verifying.answers import VerifyQuestion, verify_answers

        require_extra()
        answer_each(questions(file, VerifyQuestion), verify_answers)


@app.command()
def encoders(
    use: Annotated[str | None, typer.Option(help='Use the model of this name; "" for none.')] = None,
) -> None:
    """List the trained sense encoders, with their results on held-out words. A star marks the one in use."""
    with site():
        from history.encoder.extra import require_extra
        from history.verifying.store import model_in_use, trained_models, use_model
        from lexicon.roles import system_user

        require_extra()
        if use is not None:
            use_model(system_user(), use)
        chosen = model_in_use()
        for run in trained_models():
            recipe = ", ".join(run.settings[name] for name in ("encoder", "configuration", "reading"))
            print(f"{'*' if run == chosen else ' '} {run.name}: {recipe}, {run.summary['pairs']} pairs")
            for row in run.summary["report"]:
                true, false = ("/".join(map(str, map(row[it].get, _MEASURES))) for it in ("true", "false"))
                print(
                    f"    {row['pos']:14} accuracy {row['accuracy']:5}  choice {row['choice']:5}"
                    f"  P/R/F1 true {true}  false {false}"
                )


_MEASURES = ("precision", "recall", "f1")


@evaluations.command("encoder")
def evaluate_encoder(
    model: Annotated[str, typer.Option(help="A trained model's name; by default the one in use.")] = "",
    data: SenseSets = None,
) -> None:
    """A trained encoder on the three tasks, beside the fast methods."""
    with site():
        from history.drafting.store import prepare
        from history.verifying.evaluating import report
        from history.verifying.store import required_judge

        prepare()
        for line in report(required_judge(model), sense_sets(data)):
            print(line, flush=True)
