"""The one board on which Ice is played: by the referee, the roller, a live guest and a player by post."""
