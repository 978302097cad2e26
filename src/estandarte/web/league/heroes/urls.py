from django.urls import include, path

from estandarte.web.league.heroes import companies, editor, reporting, stories
from estandarte.web.league.heroes import tasks as tasks  # registers them
from estandarte.web.league.heroes.after_battle import Step

_company = [
    path("", companies.company, name="company"),
    path("lists/<int:number>/", editor.edit_army, name="edit_army"),
    path("heroes/<path:key>/", companies.fighter, name="fighter"),
    path("reward/", companies.choose_reward, name="choose_reward"),
    path("quest/", companies.choose_quest, name="choose_quest"),
    path("forge/", companies.forge_item, name="forge"),
]

_battle = [
    path("sheet/", reporting.sheet, name="sheet"),
    path("report/", reporting.own_side, {"step": Step.REPORT}, name="report_result"),
    path("answer/", reporting.own_side, {"step": Step.ANSWER}, name="answer"),
    path("side/", reporting.own_side, {"step": Step.ADD}, name="side"),
    path("side/<str:general>/", reporting.side_for, name="side_for"),
    path("side/<str:general>/reroll/", reporting.reroll, name="reroll"),
]

urlpatterns = [
    path("armies/", companies.company, name="company"),
    path("armies/<str:general>/", include(_company)),
    path("items/<path:key>/", companies.item, name="item"),
    path("battles/<int:round_number>/<int:number>/", include(_battle)),
    path("photos/<int:photo_id>.jpg", stories.photo, name="photo"),
    path("photos/<int:photo_id>-small.jpg", stories.photo, {"small": True}, name="thumbnail"),
    path("photos/<int:photo_id>/delete/", stories.delete_photo, name="delete_photo"),
    path("stories/<int:story_id>/delete/", stories.delete_story, name="delete_story"),
]
