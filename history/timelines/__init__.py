"""Draft a word's timeline from the corpus and the editors' work, and keep it."""
