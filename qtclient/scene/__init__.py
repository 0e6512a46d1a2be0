"""The table as a QGraphicsScene: what lies where, how it is drawn, and how it moves."""
