"""Read period dictionaries into articles and single glosses."""
