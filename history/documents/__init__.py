"""An entry as a value, and the edits that can be made to it."""
