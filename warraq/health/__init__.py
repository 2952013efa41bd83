"""Whether the site is well, for a monitor and for its admins."""
