"""Everything in Tableside that needs no screen.

This package is internal. The public surface is the command line, the files, the protocol and
`engine.arena.api`, each described in docs/.
"""

__version__ = "0.1.0"
