"""The concordance as pages, the API and the command share it: its form, its lines and its export."""
