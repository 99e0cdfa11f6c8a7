from django.urls import include, path

from games.api.play import hands, holiday, seats, tables

one_table = [
    path("", tables.OneTable.as_view(), name="table"),
    path("moves/", hands.Moves.as_view(), name="moves"),
    path("check/", hands.Check.as_view(), name="check"),
    path("advice/", hands.Advice.as_view(), name="advice"),
    path("orders/", hands.Orders.as_view(), name="orders"),
    path("hands/<int:number>/", hands.HandRecord.as_view(), name="hand"),
    path("join/", seats.Join.as_view(), name="join"),
    path("start/", seats.Start.as_view(), name="start"),
    path("randomness/", seats.Randomness.as_view(), name="randomness"),
    path("back/", seats.Back.as_view(), name="back"),
    path("leave/", seats.Leave.as_view(), name="leave"),
    path("seats/<int:seat>/offer/", seats.Offer.as_view(), name="offer"),
    path("stop/", seats.Stop.as_view(), name="stop"),
    path("rematch/", seats.Rematch.as_view(), name="rematch"),
]

urlpatterns = [
    path("tables/", tables.Tables.as_view(), name="tables"),
    path("tables/<uuid:table_id>/", include(one_table)),
    path("me/turns/", tables.Turns.as_view(), name="turns"),
    path("me/holiday/", holiday.MyHoliday.as_view(), name="holiday"),
    path("lobby/", tables.Lobby.as_view(), name="lobby"),
    path("invitations/<slug:invite>/", tables.Invitation.as_view(), name="invitation"),
]
