"""The games that Ronda ships."""

from ronda.offboard import built_in_games

GAMES = built_in_games()
