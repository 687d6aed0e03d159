"""Training and measuring super-resolution."""
