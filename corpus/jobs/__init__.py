"""The corpus's jobs."""
