"""Which of the catalogue's data sets this home has."""

from django.db import models


class DataSet(models.Model):
    name = models.CharField(max_length=50, primary_key=True)
    loaded_at = models.DateTimeField(null=True)
    missing = models.JSONField(default=list)  # [{"what", "how"}] for each part that could not be had
