from django.urls import path

from games.api.points import views

urlpatterns = [
    path("ladders/<slug:game>/", views.LadderView.as_view(), name="ladder"),
    path("leaderboards/<slug:game>/", views.LeaderboardView.as_view(), name="leaderboard"),
    path("seasons/", views.SeasonsView.as_view(), name="seasons"),
    path("players/<int:player_id>/", views.ProfileView.as_view(), name="profile"),
    path("me/ledger/", views.LedgerView.as_view(), name="ledger"),
    path("me/promotions/", views.PromotionsView.as_view(), name="promotions"),
]
