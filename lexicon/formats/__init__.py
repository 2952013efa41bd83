"""File formats that every importer and exporter shares, and those of dictionaries."""
