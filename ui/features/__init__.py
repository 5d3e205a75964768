"""What a person can do in the page: a folder or module each."""
