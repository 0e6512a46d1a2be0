"""What is kept on disk, apart from the window's settings."""
