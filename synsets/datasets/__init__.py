"""The data sets of the wordnet app."""
