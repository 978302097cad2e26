from django.urls import path

from estandarte.web.models import BoardItem
from estandarte.web.own_words import event_views, rule_views, views

Kind = BoardItem.Kind

league_patterns = [
    path("notice-board/", views.notice_board, name="notice_board"),
    path("notice-board/<int:number>/", views.board_item, name="board_item"),
    path("direct/notice-board/", views.desk, name="direct_board"),
    path("direct/notice-board/announcement/", views.add_item, {"kind": Kind.ANNOUNCEMENT}, name="add_announcement"),
    path("direct/notice-board/page/", views.add_item, {"kind": Kind.PAGE}, name="add_page"),
    path("direct/notice-board/link/", views.add_item, {"kind": Kind.LINK}, name="add_link"),
    path("direct/notice-board/<int:number>/", views.edit_item, name="edit_board_item"),
    path("direct/notice-board/<int:number>/remove/", views.remove_item, name="remove_board_item"),
    path("direct/notice-board/event/", event_views.announce_event, name="announce_event"),
    path("direct/notice-board/event/<int:number>/withdraw/", event_views.withdraw_event, name="withdraw_event"),
    path("direct/rules/text/<slug:rule>/", rule_views.write_on_rule, name="write_on_rule"),
    path("direct/rules/text/<slug:rule>/remove/", rule_views.restore_rule, name="restore_rule"),
]
