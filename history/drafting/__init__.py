"""Join the sense methods to the stored corpus, dictionaries and runs."""
