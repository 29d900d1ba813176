"""Limits on work that runs beside the web process. Nothing here needs Django to be set up."""
