"""Proposals in front of people: dealing, deciding, teamwork, and what is published."""
