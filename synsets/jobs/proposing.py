"""The job that computes the queue of proposals."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from synsets.garbage import uncollected
from synsets.review.publishing import publish_proposals
from synsets.review.slices import RUN_KIND
from workers.context import JobContext
from workers.registry import job
from workers.runs import current_run

# Each step, with the percentage of the work that comes before it.
_STEPS = {
    "inputs": (0, gettext_noop("Reading the wordnet and the lexicons")),
    "wordnet": (6, gettext_noop("Indexing the English wordnet")),
    "lexicons": (9, gettext_noop("Deriving forms and aligning translations")),
    "kinship": (35, gettext_noop("Relating Arabic words to each other")),
    "network": (39, gettext_noop("Running the Bayesian networks")),
    "evidence": (42, gettext_noop("Gathering the evidence")),
    "learning": (48, gettext_noop("Learning from the wordnet and the decisions")),
    "scoring": (56, gettext_noop("Scoring the candidates")),
}


class ProposeSettings(forms.Form):
    method = forms.ChoiceField(
        label=_("Method"),
        initial="ranking",
        choices=[
            ("ranking", _("Learnt ranking")),
            ("combination", _("Network and heuristics")),
            ("network", _("Bayesian network")),
            ("heuristics", _("Heuristics")),
            ("clusters", _("Clusters")),
        ],
        help_text=_(
            "The learnt ranking weighs all the evidence and your team's decisions, and measures best. "
            "The others are the published methods, each on its own."
        ),
    )
    min_score = forms.FloatField(
        label=_("Lowest score for synsets that have Arabic"),
        initial=0.008,
        min_value=0,
        max_value=1,
        help_text=_(
            "From 0 to 1. A lower value finds more of the missing words, at the far end of a longer queue."
        ),
    )
    min_score_new = forms.FloatField(
        label=_("Lowest score for synsets with no Arabic yet"),
        initial=0.1,
        min_value=0,
        max_value=1,
        help_text=_("There are ten times as many of these. Set it to 1 to leave them out."),
    )
    use_corpus = forms.BooleanField(
        label=_("Use the corpus"),
        initial=True,
        required=False,
        help_text=_("Word frequencies, vectors and the map count as evidence, once they exist."),
    )
    seed = forms.IntegerField(
        label=_("Seed"),
        initial=0,
        min_value=0,
        max_value=2**31 - 1,
        help_text=_("The same data and seed give the same proposals."),
    )
    preview = forms.BooleanField(
        label=_("Preview first"),
        initial=False,
        required=False,
        help_text=_("See what is new, gone and moved before the queue changes for everyone."),
    )


def _follows_the_map() -> bool:
    """A queue that an admin made with other settings is not replaced behind their back."""
    run, form = current_run(RUN_KIND), ProposeSettings()
    chosen = (name for name in form.fields if name != "preview")
    return run is not None and all(run.settings.get(name) == form[name].initial for name in chosen)


@job(
    "propose",
    title=_("Compute proposals"),
    about=_("Propose Arabic words for synsets, from the lexicons, morphology and the corpus."),
    form=ProposeSettings,
    after=("map:default",),
    when=_follows_the_map,
    leads_to="synsets:runs",
)
def propose(context: JobContext) -> dict[str, Any]:
    from synsets.methods.knowledge import Knowledge
    from synsets.methods.proposing import Options, Proposer
    from synsets.proposal_inputs import described, gather

    def report(step: str, done: float = 0) -> None:
        start, note = _STEPS[step]
        context.progress(start + done * (98 - start), 100, note)

    chosen = context.settings
    options = Options(chosen["method"], chosen["min_score"], chosen["min_score_new"], chosen["seed"])
    with uncollected():
        report("inputs")
        inputs = gather(with_corpus=chosen["use_corpus"])
        knowledge, record = Knowledge(inputs, report), described(inputs)
        del inputs
        report("evidence")
        proposer = Proposer(knowledge)
        report("learning")
        scorer = proposer.scorer(options)
    if not scorer.calibrated:
        context.log("The wordnet has too few members to learn from, so these scores are not probabilities.")
    candidates = proposer.candidates(scorer, options, lambda done: report("scoring", done))
    return publish_proposals(context, candidates, record, chosen["preview"]) | {
        gettext_noop("Words considered"): len(knowledge.words),
        gettext_noop("Members learnt from"): int(proposer.lessons.right.sum()) if scorer.calibrated else 0,
        gettext_noop("Decisions learnt from"): scorer.feedback.decisions if scorer.feedback else 0,
    }
