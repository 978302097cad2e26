from django.urls import path

from estandarte.web.membership import acting_views, views

site_patterns = [
    path("claim/<str:token>/", views.claim, name="claim"),
]
league_patterns = [
    path("realm/absence/", views.own_absence, name="own_absence"),
    path("direct/people/", views.people, name="people"),
    path("direct/people/act-for/", acting_views.act_for, name="act_for"),
    path("direct/people/invitation/", views.new_invitation, name="new_invitation"),
    path("direct/people/directors/invite/", views.invite_director, name="invite_director"),
    path("direct/people/directors/dismiss/", views.dismiss, name="dismiss_director"),
    path("direct/people/<int:seat_id>/", views.person, name="person"),
    path("direct/people/<int:seat_id>/remove/", views.remove_seat, name="remove_seat"),
    path("direct/people/<int:seat_id>/appoint/", views.appoint, name="appoint"),
    path("direct/people/<int:seat_id>/link/", views.renew_link, name="renew_link"),
    path("direct/people/<int:seat_id>/hand-over/", views.hand_over, name="hand_over"),
    path("direct/people/<int:seat_id>/seat/", views.seat_latecomer, name="seat_latecomer"),
    path("direct/people/<int:seat_id>/activity/", views.set_activity, name="set_activity"),
    path("direct/people/<int:seat_id>/absence/", views.absence_of, name="absence_of"),
]
