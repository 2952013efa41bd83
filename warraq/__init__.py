"""The site: settings, addresses, accounts, the command and its private services."""
