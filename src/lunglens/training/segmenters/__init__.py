"""Training and packaging segmenters."""
