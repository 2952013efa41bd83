"""The lexicon's jobs."""
