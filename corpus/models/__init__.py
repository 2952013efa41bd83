"""This app's tables."""

from corpus.models.places import Period, Region
from corpus.models.texts import Block, Span, Text

__all__ = ["Block", "Period", "Region", "Span", "Text"]
