"""Many scans through one model, on this machine's cores or on a cluster."""
