"""The text reader: a page of a text, and the analysis of each word on it."""
