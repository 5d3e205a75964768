"""Several phones at one table: one hosts it, and the others join through a relay."""
