"""Signing in, invitations, tokens and the admin's care of people."""
