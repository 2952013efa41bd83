"""The encoder on this site: its material, its training, the model in use, and what editors ask of it."""
