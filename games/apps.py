from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import games.events.receivers
        import games.notices.event_receivers
        import games.notices.receivers
        import games.play.receivers
        import games.points.receivers
        import games.replays.receivers  # noqa: F401
