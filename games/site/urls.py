from django.urls import path

from games.site import api
from games.site.table import panels, views
from games.site.views import cookies, home, install, invitations, new_table, privacy, quick_play, watching

urlpatterns = [
    path("", home.home, name="home"),
    path("tables/", home.all_tables, name="all_tables"),
    path("tables/live/", home.live_tables, name="live_tables"),
    path("next/", home.next_table, name="next_table"),
    path("new/", new_table.new_table, name="new_table"),
    path("new/pace/", new_table.pace, name="new_table_pace"),
    path("new/counting/", new_table.counting, name="new_table_counting"),
    path("lobby/", invitations.lobby, name="lobby"),
    path("join/<slug:invite>/", invitations.invitation, name="invitation"),
    path("tables/<uuid:table_id>/", views.table, name="table"),
    path("tables/<uuid:table_id>/live/", views.live, name="table_live"),
    path("tables/<uuid:table_id>/look/", views.look, name="table_look"),
    path("tables/<uuid:table_id>/panels/<slug:name>/", panels.panel, name="table_panel"),
    path("tables/<uuid:table_id>/step-up/", quick_play.step_up, name="table_step_up"),
    path("tables/<uuid:table_id>/watch/", watching.table_link, name="table_watch_link"),
    path("events/<uuid:event_id>/watch/", watching.event_link, name="event_watch_link"),
    path("watch/<slug:token>/", watching.watch, name="watch"),
    path("watch/<slug:token>/tables/<uuid:table_id>/", watching.table, name="watch_table"),
    path("watch/<slug:token>/standings/", watching.standings, name="watch_standings"),
    path("watch/<slug:token>/rounds/<int:number>/", watching.one_round, name="watch_round"),
    path("watch/<slug:token>/projector/", watching.projector, name="watch_projector"),
    path("settings/data/", privacy.download_data, name="download_data"),
    path("settings/delete/", privacy.delete_account, name="delete_account"),
    path("remember/", cookies.remember, name="remember"),
    path("waiting/", install.count, name="waiting_count"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("offline/", install.offline, name="offline"),
    path("sw.js", install.service_worker, name="service_worker"),
]

api_urlpatterns = [
    path("me/", api.MeView.as_view(), name="me"),
    path("me/export/", api.ExportView.as_view(), name="my_export"),
]
