#!/usr/bin/env python
"""The `warraq` command, from a checkout."""

from warraq.cli import main

if __name__ == "__main__":
    main()
