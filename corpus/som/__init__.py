"""Self-organising maps over plain arrays of vectors."""
