"""The `gaple` command, with a module for each subcommand."""
