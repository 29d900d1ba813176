"""Backing up and restoring the whole site, on either database."""
