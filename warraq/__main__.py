"""The `warraq` command, as `python -m warraq`."""

from warraq.cli import main

main()
