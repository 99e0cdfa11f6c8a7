from django.urls import include, path

urlpatterns = [
    path("", include("games.pages.site.urls")),
    path("", include("games.pages.table.urls")),
    path("", include("games.pages.points.urls")),
    path("", include("games.pages.notices.urls")),
    path("", include("games.pages.account.urls")),
]
