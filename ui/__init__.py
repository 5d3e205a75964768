"""What is shown and what a tap means. Plain Python, but for `bridge`."""
