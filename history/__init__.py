"""The historical dictionary: entries, senses, quotations and timelines."""
