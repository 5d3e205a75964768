"""The screens of a table of people: joining, the seating screen, and its games."""
