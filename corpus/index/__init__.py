"""The token index: memory-mapped segments with postings, and the ways to read and search them."""
