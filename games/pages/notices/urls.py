from django.contrib.auth.decorators import login_required
from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path(
        "notices/", login_required(TemplateView.as_view(template_name="notices/settings.html")), name="notice_settings"
    ),
]
