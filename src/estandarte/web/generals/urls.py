from django.urls import URLPattern, URLResolver

app_name = "generals"
urlpatterns: list[URLPattern | URLResolver] = []
