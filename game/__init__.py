"""The rules of Gaple and its computer players. It knows no browser."""

# The release's number. The package, the command line and the page all read it here.
__version__ = "1.3"
