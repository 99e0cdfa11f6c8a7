from django.urls import path

from games.pages.table import views

urlpatterns = [path("tables/<uuid:table_id>/", views.table, name="table")]
