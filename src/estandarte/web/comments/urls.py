from django.urls import path

from estandarte.web.comments import views

league_patterns = [
    path("comments/<int:round_number>/<int:number>/", views.comment, name="comment"),
    path("comments/<int:comment_id>/delete/", views.delete_comment, name="delete_comment"),
]
