"""Dated texts, their index, the concordance and word vectors."""
