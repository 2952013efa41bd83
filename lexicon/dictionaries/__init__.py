"""Period dictionaries in the database: loading them and looking words up."""
