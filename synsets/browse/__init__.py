"""Pages for searching, reading and editing the wordnet."""
