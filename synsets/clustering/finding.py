"""Propose a new synset for each tight cluster that matches none."""

import math
from typing import Any

from django.utils.translation import gettext_noop as _

from corpus.semantics.names import DEFAULT
from corpus.semantics.store import MAP, require_map, require_model
from synsets.clustering.current import evidence_of, lemmas_by_synset
from synsets.clustering.queue import RUN_KIND, open_clusters
from synsets.methods.clusters.audit import synsets_by_row
from synsets.methods.clusters.evidence import ClusterEvidence
from synsets.methods.clusters.groups import Group, matches_a_synset, tight_groups
from synsets.methods.clusters.placing import Placer
from synsets.models import Cluster, Member
from workers.context import JobContext
from workers.models import Run
from workers.runs import current_runs


def find_new_synsets(context: JobContext) -> dict[str, Any]:
    evidence = evidence_of(require_model(DEFAULT), require_map(DEFAULT))
    members = evidence.rows_of(lemmas_by_synset(Member.objects.all()))
    placer, synsets_of = Placer(evidence, members), synsets_by_row(members)
    context.progress(0, 1, _("Looking for tight clusters"))
    groups = [group for group in tight_groups(evidence) if not matches_a_synset(group, synsets_of)]
    run = context.start_run(RUN_KIND, inputs={"map": current_runs(MAP).get(name=DEFAULT).pk})
    Cluster.objects.bulk_create((_cluster(run, group, evidence, placer) for group in groups), batch_size=1000)
    context.publish(run, {_("Clusters that match no synset"): len(groups)})
    return {_("Clusters that match no synset"): len(groups), _("Still to decide"): len(open_clusters())}


def _cluster(run: Run, group: Group, evidence: ClusterEvidence, placer: Placer) -> Cluster:
    space, translations = evidence.model.space, map(evidence.screen.translations, group.rows)
    uses = space.counts[group.rows].tolist()
    return Cluster(
        run=run,
        words=[space.words[row] for row in group.rows],
        pos=evidence.model.pos[group.rows[0]],
        cell=group.cell,
        tightness=group.tightness,
        # Tight clusters that the dictionaries bear out come first, and larger and commoner ones among those.
        priority=group.tightness + 0.15 * group.linked + 0.01 * len(uses) + 0.01 * math.log(min(uses)),
        uses=uses,
        translations=[sorted(found, key=lambda word: (-found[word], word))[:3] for found in translations],
        hypernyms=placer.hypernyms(group.rows),
        equivalents=placer.equivalents(group.rows),
    )
