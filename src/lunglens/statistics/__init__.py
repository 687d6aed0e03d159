"""Metrics, intervals, calibration and image quality."""
