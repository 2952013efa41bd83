"""Sense algorithms on plain arrays: scoring glosses, tracing senses through time."""
