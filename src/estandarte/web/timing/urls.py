from django.urls import URLPattern, URLResolver

app_name = "timing"
urlpatterns: list[URLPattern | URLResolver] = []
