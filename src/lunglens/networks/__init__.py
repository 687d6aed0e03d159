"""The networks and losses, as plain PyTorch modules."""
