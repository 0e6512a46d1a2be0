"""Settings, preferences and language."""
