from games.tasks import notices, play, reviews

__all__ = ["notices", "play", "reviews"]
