"""Colours, theme, and the drawing of cards, felt and figures."""
