from django.urls import path

from games.pages.points import views
from games.pages.points.insignia import insignia

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("players/<int:player_id>/", views.profile, name="profile"),
    path("ledger/", views.ledger, name="ledger"),
    path("insignia/<slug:family>-<int:marks>.svg", insignia, name="insignia"),
]
