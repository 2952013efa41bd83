"""The private Postgres and Redis of a home that names no others."""
