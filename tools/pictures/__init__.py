"""What draws the icons, the screenshots and the link preview."""
