from django.urls import path

from games.api.notices import views

urlpatterns = [
    path("me/channels/", views.Channels.as_view(), name="channels"),
    path("me/channels/<int:channel_id>/", views.OneChannel.as_view(), name="channel"),
    path("me/channels/<int:channel_id>/test/", views.ChannelTest.as_view(), name="channel_test"),
    path("tables/<uuid:table_id>/nudges/", views.Nudges.as_view(), name="nudges"),
]
