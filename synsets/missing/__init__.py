"""The frequent lemmas of the corpus that the wordnet lacks."""
