"""One file a game. Each has a subclass of `engine.game.Game`, and names it GAME."""
