"""The turn bell and the cards' sounds."""
