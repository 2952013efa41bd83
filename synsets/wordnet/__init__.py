"""The wordnet itself: reading it, changing it, and moving it in and out."""
