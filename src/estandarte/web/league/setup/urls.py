from django.urls import include, path

from estandarte.web.league.setup import forecasts, map_pages, position_pages, posters, roster, rule_pages

_directing = [
    path("map/", map_pages.edit_map, name="edit_map"),
    path("map/new/", map_pages.new_map, name="new_map"),
    path("map/generated/", map_pages.generated_map, name="generated_map"),
    path("map/import/", map_pages.import_map, name="import_map"),
    path("map/import/<str:upload>/", map_pages.match_map, name="match_map"),
    path("rules/", rule_pages.edit_rules, name="edit_rules"),
    path("rules/adopt/", rule_pages.adopt_rules, name="adopt_rules"),
    path("rules/withdraw/<int:number>/", rule_pages.withdraw_change, name="withdraw_change"),
    path("rules/<slug:topic>/", rule_pages.edit_topic, name="edit_topic"),
    path("forecast/", forecasts.forecast_page, name="forecast"),
    path("sign-ups/", roster.import_roster, name="import_roster"),
    path("sign-ups/<str:upload>/", roster.confirm_roster, name="confirm_roster"),
    path("half-played/", position_pages.half_played, name="half_played"),
    path("half-played/<int:seat_id>/", position_pages.edit_position, name="edit_position"),
    path("half-played/clear/", position_pages.clear_positions, name="clear_positions"),
    path("half-played/positions.xlsx", position_pages.positions_sheet, name="positions_sheet"),
    path("half-played/import/", position_pages.import_positions, name="import_positions"),
    path("half-played/import/<str:upload>/", position_pages.confirm_positions, name="confirm_positions"),
]

urlpatterns = [
    path("map.svg", posters.as_svg, name="poster_svg"),
    path("map.png", posters.as_png, name="poster_png"),
    path("rules.json", rule_pages.export_rules, name="export_rules"),
    path("direct/", include(_directing)),
]
