"""Scoring saved models on labelled data."""
