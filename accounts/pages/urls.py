from django.urls import URLPattern, URLResolver

urlpatterns: list[URLPattern | URLResolver] = []

app_name = "accounts"
