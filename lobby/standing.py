"""What a person may do in a room now, and why not."""
