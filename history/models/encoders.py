"""Which of the trained encoders is in use."""

from django.db import models


class EncoderInUse(models.Model):
    """At most one row. It names a run, and so follows a model that is trained again under its name."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    name = models.CharField(max_length=200)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_encoder_in_use")]

    @classmethod
    def choose(cls, name: str) -> None:
        cls.objects.update_or_create(id=1, defaults={"name": name})
