"""The exceptions that LungLens raises. Each message says what, where, and what to do."""


class LungLensError(Exception):
    """Base of every error that a user can mend."""


class UsageError(LungLensError):
    """A wrong call: an unknown name, or a value out of range. The command exits with status 2."""


class ScanError(LungLensError):
    """A file that cannot be read or written as a scan."""

    cause: str | None = None
    """The message without the scan's name, if it begins with one."""


class DataError(LungLensError):
    """A table, folder of classes or split that cannot be used."""


class ModelError(LungLensError):
    """A model folder that cannot be opened, or must not be replaced."""
