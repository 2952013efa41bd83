"""Arabic translations, a file for each area."""
