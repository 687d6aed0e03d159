"""Results as DICOM objects."""

DICOM_SUFFIXES = (".report.dcm", ".heat.dcm")
