"""Background jobs and the runs they publish."""
