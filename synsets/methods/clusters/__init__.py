"""From clusters of words to proposed members and new synsets."""
