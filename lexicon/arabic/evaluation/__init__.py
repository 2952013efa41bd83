"""Measure lemmatisers against gold lemmas."""
