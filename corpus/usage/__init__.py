"""A word's usage, and lists of words, as pages and the API share them."""
