from django.urls import path

from estandarte.web.directing import date_forms, date_views, views

league_patterns = [
    path("direct/", views.dashboard, name="direct"),
    path("direct/extend/", date_views.change_dates, {"kind": date_forms.ExtensionForm}, name="extend"),
    path("direct/advance/", views.advance, name="advance"),
    path("direct/pairings/", views.pairings, name="pairings"),
    path("direct/break/", date_views.change_dates, {"kind": date_forms.BreakForm}, name="take_break"),
    path("direct/break/end/", date_views.change_dates, {"kind": date_forms.EndBreakForm}, name="end_break"),
    path("direct/deadline/", date_views.change_dates, {"kind": date_forms.RescheduleForm}, name="reschedule"),
    path("direct/dates/", date_views.start_dates, name="start_dates"),
    path("direct/half-played/dates/", date_views.half_played_dates, name="half_played_dates"),
]
