"""The `gaple` command: serve, build, analyse and arena."""
