"""What the features share: the link to a host, the cover, the selection, and the screens."""
