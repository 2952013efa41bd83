"""This app's tables."""

from history.models.drafted import Drafted as Drafted
