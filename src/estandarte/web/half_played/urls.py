from django.urls import path

from estandarte.web.half_played import veteran_views, views

league_patterns = [
    path("direct/veterans/", veteran_views.import_veterans, name="import_veterans"),
    path("direct/veterans/sheet.xlsx", veteran_views.veterans_sheet, name="veterans_sheet"),
    path("direct/veterans/<slug:upload>/", veteran_views.confirm_veterans, name="confirm_veterans"),
    path("direct/half-played/", views.half_played, name="half_played"),
    path("direct/half-played/<int:seat_id>/", views.edit_position, name="edit_position"),
    path("direct/half-played/clear/", views.clear_positions, name="clear_positions"),
    path("direct/half-played/positions.xlsx", views.positions_sheet, name="positions_sheet"),
    path("direct/half-played/import/", views.import_positions, name="import_positions"),
    path("direct/half-played/import/<str:upload>/", views.confirm_positions, name="confirm_positions"),
]
