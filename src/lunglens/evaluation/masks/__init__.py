"""Scoring segmenters against drawn masks."""
