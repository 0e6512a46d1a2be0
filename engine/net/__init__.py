"""Tables on a network: links, the host that runs a table, TLS, and discovery."""
