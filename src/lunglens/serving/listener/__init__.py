"""Receiving scans over DICOM, and storing their results to an archive."""
