from django.urls import path

from estandarte.web.maps import editor_views, import_views, posters, views

league_patterns = [
    path("map/", views.whole_map, name="map"),
    path("map.svg", posters.as_svg, name="poster_svg"),
    path("map.png", posters.as_png, name="poster_png"),
    path("direct/map/", editor_views.edit_map, name="edit_map"),
    path("direct/map/new/", editor_views.new_map, name="new_map"),
    path("direct/map/generated/", editor_views.generated_map, name="generated_map"),
    path("direct/map/import/", import_views.import_map, name="import_map"),
    path("direct/map/import/<str:upload>/", import_views.match_map, name="match_map"),
]
