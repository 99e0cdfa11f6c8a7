from django.urls import path

from games.api.talk import views

urlpatterns = [
    path("tables/<uuid:table_id>/chat/", views.ChatView.as_view(), name="chat"),
    path("tables/<uuid:table_id>/notebook/", views.NotebookView.as_view(), name="notebook"),
]
