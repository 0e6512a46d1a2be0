"""The Player Menu: one's seat, pose and bell, and the instructions."""
