"""The one error that the command line reports as a sentence instead of a traceback."""


class CommandError(Exception):
    pass
