"""The pages of the audit queues."""
