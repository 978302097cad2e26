from django.urls import include, path

from estandarte.web.league.people import rounds, seats, tasks  # noqa: F401 (tasks registers itself)

_seat = [
    path("", seats.person, name="person"),
    path("remove/", seats.remove_seat, name="remove_seat"),
    path("appoint/", seats.appoint, name="appoint"),
    path("link/", seats.renew_link, name="renew_link"),
    path("hand-over/", seats.hand_over, name="hand_over"),
    path("seat/", seats.seat_latecomer, name="seat_latecomer"),
    path("activity/", seats.set_activity, name="set_activity"),
    path("absence/", seats.absence_of, name="absence_of"),
]

urlpatterns = [
    path("realm/absence/", seats.own_absence, name="own_absence"),
    path("direct/people/", seats.people, name="people"),
    path("direct/people/invitation/", seats.new_invitation, name="new_invitation"),
    path("direct/people/directors/invite/", seats.invite_director, name="invite_director"),
    path("direct/people/directors/dismiss/", seats.dismiss, name="dismiss_director"),
    path("direct/people/<int:seat_id>/", include(_seat)),
    path("direct/pairings/", rounds.pairings, name="pairings"),
    path("direct/order/", rounds.proxy_order, name="proxy_order"),
    path("direct/break/", rounds.take_break, name="take_break"),
]
