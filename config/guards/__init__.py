"""What stands between a request and the site: limits, odd input and outages."""
