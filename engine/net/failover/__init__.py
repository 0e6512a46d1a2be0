"""After a lost host: reconnecting, electing a new host, and two hosts becoming one."""
