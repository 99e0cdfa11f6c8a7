from django.urls import path

from games.api.replays import views

urlpatterns = [
    path("tables/<uuid:table_id>/hands/<int:number>/share/", views.Share.as_view(), name="share"),
    path("tables/<uuid:table_id>/hands/<int:number>/review/", views.MyReview.as_view(), name="review"),
    path("replays/<slug:token>/", views.SharedRecord.as_view(), name="shared_record"),
]
