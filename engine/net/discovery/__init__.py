"""Finding tables: mDNS adverts, and the list of tables that answer."""
