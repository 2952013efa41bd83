"""Clusters of words in the wordnet: evidence for proposals, and new synsets."""
