"""Fetch web pages safely and politely, and find the Arabic text in them."""
