from django.urls import path

from estandarte.web.maps import (
    editor_views,
    fit_views,
    import_views,
    list_views,
    picture_views,
    posters,
    region_views,
    views,
)

league_patterns = [
    path("map/", views.whole_map, name="map"),
    path("map/<slug:digest>/<slug:copy>.jpg", picture_views.map_picture, name="map_picture"),
    path("map.svg", posters.as_svg, name="poster_svg"),
    path("map.png", posters.as_png, name="poster_png"),
    path("direct/map/", editor_views.edit_map, name="edit_map"),
    path("direct/map/choose/", editor_views.choose_map, name="choose_map"),
    path("direct/map/list/", list_views.edit_list, name="edit_list"),
    path("direct/map/picture/", picture_views.upload_picture, name="upload_picture"),
    path("direct/map/picture/remove/", picture_views.remove_picture, name="remove_picture"),
    path("direct/map/picture/<slug:digest>/", picture_views.use_picture, name="use_picture"),
    path("direct/map/picture/<slug:digest>/grid/", fit_views.fit_grid, name="fit_grid"),
    path("direct/map/picture/<slug:digest>/paint/", fit_views.paint_fitted, name="paint_fitted"),
    path("direct/map/picture/<slug:digest>/regions/", region_views.begin_regions, name="begin_regions"),
    path("direct/map/regions/", region_views.edit_regions, name="edit_regions"),
    path("direct/map/regions/edit/", region_views.sketch_edit, name="sketch_edit"),
    path("direct/map/new/", editor_views.new_map, name="new_map"),
    path("direct/map/generated/", editor_views.generated_map, name="generated_map"),
    path("direct/map/import/", import_views.import_map, name="import_map"),
    path("direct/map/import/<str:upload>/", import_views.match_map, name="match_map"),
]
