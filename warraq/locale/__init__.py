"""The Arabic interface: its translations and its formats."""
