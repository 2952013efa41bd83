"""Arabic words and dictionaries; roles, the change log and the data catalogue."""
