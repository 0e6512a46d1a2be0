"""Phones at the table: a web server beside the host, with one presenter for each browser."""
