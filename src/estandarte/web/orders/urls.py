from django.urls import path

from estandarte.web.orders import director_views, views

league_patterns = [
    path("orders/", views.orders, name="orders"),
    path("orders/cancel/", views.cancel_order, name="cancel_order"),
    path("direct/order/", director_views.proxy_order, name="proxy_order"),
]
