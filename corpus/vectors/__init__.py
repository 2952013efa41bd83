"""Word vectors from plain arrays of tokens."""
