"""Wordnets, proposals, review and editing."""
