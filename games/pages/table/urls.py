from django.urls import path

from games.pages.table import panels, views

urlpatterns = [
    path("tables/<uuid:table_id>/", views.table, name="table"),
    path("tables/<uuid:table_id>/live/", views.live, name="table_live"),
    path("tables/<uuid:table_id>/panels/<slug:name>/", panels.panel, name="table_panel"),
]
