"""The `meldhall` command."""
