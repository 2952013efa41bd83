"""What a run of the `senses` job found for each word."""

from django.db import models

from workers.models import Run


class Drafted(models.Model):
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    word = models.TextField()
    uses = models.PositiveIntegerField()
    senses = models.JSONField()  # each one's gloss, number of uses and first year
    shares = models.JSONField()  # century -> each sense's share
    change = models.FloatField(default=0)  # see `history.methods.change.Turn`
    century = models.PositiveSmallIntegerField(null=True)
    rising = models.TextField(blank=True)
    falling = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "word"], name="word_drafted_once")]
        indexes = [models.Index(fields=["run", "-change"], name="drafted_by_change")]

    def __str__(self) -> str:
        return self.word
