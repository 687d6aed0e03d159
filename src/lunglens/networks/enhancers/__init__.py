"""Super-resolution networks and their losses, one family a file."""
