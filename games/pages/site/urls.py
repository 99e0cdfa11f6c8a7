from django.urls import path
from django.views.generic import TemplateView

from games.pages.site import install

frame = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("", frame, name="home"),
    path("new/", frame, name="new_table"),
    path("next/", frame, name="next_table"),
    path("lobby/", frame, name="lobby"),
    path("join/<slug:invite>/", frame, name="invitation"),
    path("tables/<uuid:table_id>/hands/<int:number>/", frame, name="replay"),
    path("rules/<slug:game>/", frame, name="rules"),
    path("learn/<slug:game>/", frame, name="tutorial"),
    path("waiting/", install.count, name="waiting_count"),
    path("manifest.webmanifest", install.manifest, name="manifest"),
    path("offline/", install.offline, name="offline"),
    path("sw.js", install.service_worker, name="service_worker"),
]
