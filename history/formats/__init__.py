"""Entries in TEI Lex-0, in the XML of Laatar et al., and in JSON."""
