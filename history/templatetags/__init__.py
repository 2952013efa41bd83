"""Tags and filters for entries and timelines."""
