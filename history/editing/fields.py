"""The kinds of value that edits take, the same from a page's form and from JSON."""

import re
from typing import Any

from rest_framework import serializers

from history.documents.years import year_in
from lexicon.arabic.spelling import clean

LARGEST = 2**31 - 1


class Words(serializers.CharField):
    def __init__(self, max_length: int = 300, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> str:
        written = " ".join(super().to_internal_value(data).split())
        if not clean(written) and not self.allow_blank:
            self.fail("blank")
        return written


def optional_words(max_length: int = 300) -> Words:
    return Words(max_length, required=False, allow_blank=True)


def number(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=LARGEST, **options)


class Names(serializers.ListField):
    """A list, whose items may also be written in one string with commas."""

    child = Words(allow_blank=True)

    def __init__(self) -> None:
        super().__init__(required=False, max_length=30)

    def get_value(self, dictionary: Any) -> Any:
        return super().get_value(dictionary) if self.field_name in dictionary else serializers.empty

    def to_internal_value(self, data: Any) -> Any:
        names = (name.strip() for item in super().to_internal_value(data) for name in re.split("[,،]", item))
        return tuple(dict.fromkeys(filter(None, names)))


class Year(serializers.CharField):
    """A date as people write it, such as 255, 1906 CE or 50 BH."""

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return year_in(super().run_validation(data) or "")


class Place(serializers.RegexField):
    """A text's id and an offset, as 12:3456."""

    def __init__(self) -> None:
        super().__init__(r"^[0-9]{1,9}:[0-9]{1,9}$")

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return tuple(map(int, super().run_validation(data).split(":")))
