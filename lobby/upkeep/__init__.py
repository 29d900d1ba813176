"""What runs with nobody asking: the sweep, clean-up and the pulse."""
