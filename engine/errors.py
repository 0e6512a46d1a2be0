"""The error for anything that a user typed or saved wrongly."""


class BadInput(ValueError):
    """Its message names the cause in one plain line."""
