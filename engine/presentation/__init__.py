"""What a viewer is shown and told, and what their taps mean. It has no Qt and does no I/O."""
