from django.urls import URLPattern, URLResolver, include, path

from games.replays import api, views
from games.replays.retries import api as retries_api
from games.replays.retries import views as retries_views

api_urlpatterns = [
    path("tables/<uuid:table_id>/hands/<int:number>/share/", api.ShareView.as_view(), name="share"),
    path("tables/<uuid:table_id>/hands/<int:number>/review/", api.ReviewView.as_view(), name="review"),
    path("tables/<uuid:table_id>/hands/<int:number>/retry/", retries_api.RetryView.as_view(), name="retry"),
    path("me/mistakes/", retries_api.MistakesView.as_view(), name="mistakes"),
    path("replays/<slug:token>/", api.SharedRecordView.as_view(), name="shared_record"),
]

of_a_hand = [
    path("", views.replay, name="replay"),
    path("record.json", views.record, name="replay_record"),
    path("share/", views.share, name="replay_share"),
    path("review/", views.review, name="replay_review"),
    path("review/panel/", views.review_part, name="review_part"),
    path("review/verdict/", views.verdict_part, name="verdict_part"),
    path("retry/", retries_views.play_on, name="replay_retry"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("tables/<uuid:table_id>/hands/<int:number>/", include(of_a_hand)),
    path("mistakes/", retries_views.mistakes, name="mistakes"),
    path("replays/<slug:token>/", views.shared_replay, name="shared_replay"),
    path("replays/<slug:token>/record.json", views.shared_record, name="shared_record"),
]
