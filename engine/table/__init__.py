"""One table without I/O: requests and the time go in, effects come out."""
