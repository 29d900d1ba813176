"""The load test, which `manage.py loadtest` starts. docs/performance.md describes its stages."""
