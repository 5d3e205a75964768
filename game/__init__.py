"""The rules of Gaple and its computer players. Standard library only; knows no browser."""
