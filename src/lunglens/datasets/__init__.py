"""Tables, class folders, splits, phantoms and public downloads."""
