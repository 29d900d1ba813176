"""Every write to a challenge, under the locks of its two people."""
