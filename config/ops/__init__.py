"""What a host runs beside the site: backups and the load test, with their commands."""
