from django.urls import path

from estandarte.web.directing import round_views
from estandarte.web.orders import views

league_patterns = [
    path("orders/", views.orders, name="orders"),
    path("direct/order/", round_views.proxy_order, name="proxy_order"),
]
