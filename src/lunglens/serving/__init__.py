"""The viewer, the HTTP API and the DICOM listener."""
