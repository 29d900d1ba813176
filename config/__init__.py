"""Settings, the ASGI and Celery applications, and the `meldhall` command."""
