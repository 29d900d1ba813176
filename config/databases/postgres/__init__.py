"""Postgres, with a cheaper check of pooled connections."""
