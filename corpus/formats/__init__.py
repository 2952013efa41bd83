"""Readers that turn a file into dated documents of clean text."""
