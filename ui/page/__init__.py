"""What every feature is built from: modes, dialogs, steps, and the page around them."""
