"""The jobs of the wordnet app."""
