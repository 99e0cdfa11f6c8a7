from django.urls import path

from games.pages.notices import views

urlpatterns = [
    path("notices/", views.notice_settings, name="notice_settings"),
    path("notices/add/<slug:kind>/", views.add_chat_app, name="add_chat_app"),
    path("notices/<int:channel_id>/", views.change_channel, name="change_channel"),
    path("unsubscribe/<str:token>/", views.unsubscribe, name="unsubscribe"),
]
