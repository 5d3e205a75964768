"""What a person has done on this device, and the figures that follow from it."""
