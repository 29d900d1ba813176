"""What a host's Prometheus reads. games/workers/metrics.py does the counting."""
