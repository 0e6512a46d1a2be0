"""The docks beside the table: the HUD with the private hand, and the side panel."""
