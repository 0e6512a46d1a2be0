"""The dialog of finished games."""
