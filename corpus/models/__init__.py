"""This app's tables."""

from corpus.models.corrections import Correction, Stamp
from corpus.models.crawling import Page, Site
from corpus.models.markers import MarkerChoice
from corpus.models.places import Period, Region
from corpus.models.texts import Block, Span, Text

__all__ = ["Block", "Correction", "MarkerChoice", "Page", "Period", "Region", "Site", "Span", "Stamp", "Text"]
