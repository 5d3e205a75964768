"""The neighbourhood: a street of matches against the regulars, and the person's skill."""
