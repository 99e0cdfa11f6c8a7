from django.urls import path

from games.pages.claim import views

urlpatterns = [path("claim/<key>/", views.claim_account, name="claim")]
