"""Teaching a game's networks from nothing, by self-play. Only this package needs PyTorch."""
