"""The desktop app. It holds no rule of any game, and like `engine` it is internal."""
