from django.urls import path

from games.api.notices import views

urlpatterns = [
    path("me/channels/", views.ChannelsView.as_view(), name="channels"),
    path("me/channels/<int:channel_id>/", views.ChannelView.as_view(), name="channel"),
    path("me/channels/<int:channel_id>/test/", views.ChannelTestView.as_view(), name="channel_test"),
    path("tables/<uuid:table_id>/nudges/", views.NudgesView.as_view(), name="nudges"),
]
