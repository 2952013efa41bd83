"""Arabic spelling and morphology."""
