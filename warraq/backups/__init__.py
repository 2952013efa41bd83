"""Backups: one file with everything that people made, loaded or uploaded."""
