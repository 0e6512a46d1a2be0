"""Connections: sockets, TLS, the handshake, and the server and client at either end."""
