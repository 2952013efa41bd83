"""The write paths of entries."""
