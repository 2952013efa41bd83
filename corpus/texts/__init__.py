"""Adding, describing, marking and removing texts."""
