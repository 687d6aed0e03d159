"""Running saved models, without torch."""
