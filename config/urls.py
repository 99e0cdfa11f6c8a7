from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config.rest.errors import unknown_route

api = [
    path("", include("accounts.api.urls")),
    path("", include("games.api.urls")),
    path("schema/", SpectacularAPIView.as_view(authentication_classes=[]), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(authentication_classes=[], url_name="api:schema"), name="docs"),
    re_path("", unknown_route),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("admin/", admin.site.urls),
    path("", include("accounts.pages.urls")),
    path("", include("games.pages.urls")),
]
