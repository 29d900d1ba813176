"""What travels on a socket: commands, the match's view, drafts and broadcasts."""
