from django.urls import path

from games.pages.claim import views

urlpatterns = [path("claim/", views.ClaimLinkView.as_view(), name="claim")]
