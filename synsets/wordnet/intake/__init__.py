"""Merge one lexicon of a file into the wordnet: its synsets, members, texts and relations."""
