"""Sense verification with a fine-tuned encoder, after Malaysha et al. (2023)."""
