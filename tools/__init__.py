"""Scripts for working on Gaple; none of them is installed."""
