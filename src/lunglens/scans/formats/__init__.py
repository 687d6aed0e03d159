"""Every format but DICOM."""
