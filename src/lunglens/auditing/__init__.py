"""Finding copies, leaks and shortcuts in a data set."""
