"""Bilingual lexicons and parallel text: loading the public ones, importing a team's own."""
