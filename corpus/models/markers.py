"""An admin's corrections to GraPaVec's markers."""

from django.db import models


class MarkerChoice(models.Model):
    """There is one row at most."""

    cut = models.PositiveSmallIntegerField(null=True)  # how many of the commonest words; null: automatic
    added = models.JSONField(default=list)
    removed = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_marker_choice")]

    @classmethod
    def current(cls) -> "MarkerChoice":
        return cls.objects.first() or cls(pk=1)
