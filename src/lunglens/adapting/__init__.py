"""Fitting a finished classifier to a new site, without torch."""
