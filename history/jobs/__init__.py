"""This app's jobs."""
