"""Counts over the corpus: rates, collocates and trends. Only the authors' own words are counted."""
