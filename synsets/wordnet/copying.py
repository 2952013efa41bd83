"""Insert many model objects with COPY."""

import json
from collections.abc import Sequence

from django.db import models

from lexicon.bulk import copy_values


def copy_rows(rows: Sequence[models.Model]) -> None:
    """Insert unsaved objects of one model, whose primary key is automatic."""
    if not rows:
        return
    fields = [field for field in rows[0]._meta.concrete_fields if not field.primary_key]
    columns = [(field.attname, isinstance(field, models.JSONField)) for field in fields]
    values = (
        [json.dumps(getattr(row, name)) if is_json else getattr(row, name) for name, is_json in columns]
        for row in rows
    )
    copy_values(type(rows[0]), [name for name, _ in columns], values)
