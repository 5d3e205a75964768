"""What holds the features together: navigation, routing, the menu, files, and other tabs."""
