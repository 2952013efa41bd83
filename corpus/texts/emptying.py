"""Free the space of removed texts. What people decided about them stays, and returns with the same file."""

import shutil
from datetime import timedelta

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from corpus.current import RUN_KIND
from corpus.models import Block, Text
from corpus.texts.editing import text_ids
from corpus.texts.storing import named, record_text_change
from lexicon.changes import change_kind
from lexicon.models import Change, User
from lexicon.roles import Role, require
from workers.models import Run

change_kind("text.empty", _("Deleted the words of removed texts"))


@transaction.atomic
def empty_removed(actor: User, days: int) -> list[Text]:
    """Delete the bodies of the texts removed at least so many days ago, unless something cites them."""
    require(actor, Role.ADMIN)
    removed = list(_uncited(Text.everything.filter(removed=True, emptied=False)).select_for_update())
    lately = Change.objects.filter(kind="text.remove", at__gt=timezone.now() - timedelta(days))
    spared = {text_id for change in lately for text_id in text_ids(change)}
    if texts := [text for text in removed if text.pk not in spared]:
        Block.objects.filter(text__in=texts).delete()
        Text.everything.filter(pk__in=[text.pk for text in texts]).update(emptied=True)
        record_text_change(actor, "text.empty", texts, before=named(texts))
    return texts


def _uncited(texts: models.QuerySet[Text]) -> models.QuerySet[Text]:
    """The apps above this one say that they need a text by protecting it."""
    for relation in Text._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.PROTECT:
            citing = relation.field.model._base_manager.filter(**{relation.field.name: models.OuterRef("pk")})
            texts = texts.exclude(models.Exists(citing))
    return texts.order_by("pk")


def clear_earlier_indexes() -> None:
    """They link to the segments that held the emptied texts."""
    for run in Run.objects.filter(kind=RUN_KIND, is_current=False).exclude(published_at=None):
        shutil.rmtree(run.folder, ignore_errors=True)
        run.delete()
