from django.urls import path

from estandarte.web.league.heroes import stories

urlpatterns = [
    path("photos/<int:photo_id>.jpg", stories.photo, name="photo"),
    path("photos/<int:photo_id>-small.jpg", stories.photo, {"small": True}, name="thumbnail"),
    path("photos/<int:photo_id>/delete/", stories.delete_photo, name="delete_photo"),
    path("stories/<int:story_id>/delete/", stories.delete_story, name="delete_story"),
]
