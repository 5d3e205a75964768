"""One folder or module for each thing that a person can do. None imports another."""
