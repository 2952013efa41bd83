"""Declares the data set `lexicons`, whose own app keeps the registry under this module's name."""

import lexicon.bilingual.loading  # noqa: F401
