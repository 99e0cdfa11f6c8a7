"""The web process, outside Django's middleware."""
