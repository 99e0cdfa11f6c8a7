from django.urls import include, path

urlpatterns = [
    path("", include("games.api.me.urls")),
    path("", include("games.api.play.urls")),
    path("", include("games.api.talk.urls")),
    path("", include("games.api.replays.urls")),
    path("", include("games.api.points.urls")),
    path("", include("games.api.notices.urls")),
]
