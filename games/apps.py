from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import signals
        from games.services import outbox

        signals.link_issued_by_admin.connect(outbox.admin_made_link)
        signals.email_confirmed.connect(outbox.catch_up)
