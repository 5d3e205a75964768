"""One module a screen. Each turns the state into elements and changes nothing."""
