"""Training and packaging classifiers."""
