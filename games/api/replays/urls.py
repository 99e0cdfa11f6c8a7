from django.urls import path

from games.api.replays import views

urlpatterns = [
    path("tables/<uuid:table_id>/hands/<int:number>/share/", views.ShareView.as_view(), name="share"),
    path("tables/<uuid:table_id>/hands/<int:number>/review/", views.ReviewView.as_view(), name="review"),
    path("replays/<slug:token>/", views.SharedRecordView.as_view(), name="shared_record"),
]
