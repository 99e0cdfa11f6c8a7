"""What players are told, when, and through which channels. `games.services.outbox` writes what is to be told."""
