from django.urls import include, path

from games.pages.site import home, install, invitations, new_table, replays, rules, tutorial

of_a_hand = [
    path("", replays.replay, name="replay"),
    path("record.json", replays.record, name="replay_record"),
    path("share/", replays.share, name="replay_share"),
    path("review/", replays.review, name="replay_review"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("tables/", home.all_tables, name="all_tables"),
    path("tables/live/", home.live_tables, name="live_tables"),
    path("next/", home.next_table, name="next_table"),
    path("new/", new_table.new_table, name="new_table"),
    path("new/pace/", new_table.pace, name="new_table_pace"),
    path("lobby/", invitations.lobby, name="lobby"),
    path("join/<slug:invite>/", invitations.invitation, name="invitation"),
    path("tables/<uuid:table_id>/hands/<int:number>/", include(of_a_hand)),
    path("replays/<slug:token>/", replays.shared_replay, name="shared_replay"),
    path("replays/<slug:token>/record.json", replays.shared_record, name="shared_record"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("learn/<slug:game>/", tutorial.tutorial, name="tutorial"),
    path("waiting/", install.count, name="waiting_count"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("offline/", install.offline, name="offline"),
    path("sw.js", install.service_worker, name="service_worker"),
]
