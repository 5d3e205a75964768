"""A group is a lasting table of people: its members, games and tally, on one device or several."""
