"""A timeline as a value, and the geometry that draws it."""
