"""The director's words on other features' pages."""

from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString, mark_safe

from estandarte.formats.markdown import to_html
from estandarte.narration.campaign.rulebook.article import Article
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.own_words import board

register = template.Library()


@register.filter
def markdown(source: str, top_heading: int = 2) -> SafeString:
    return mark_safe(to_html(source, top_heading))


@register.inclusion_tag("own_words/_rule_text.html", takes_context=True)
def rule_text(context: Context, article: Article) -> dict[str, Any]:
    """A rule's text as this league has it, and for a director the way to change that."""
    viewer: LeagueViewer = context["viewer"]
    editor = viewer.league.url("write_on_rule", article.rule) if viewer.is_director else ""
    return {"article": article, "written": viewer.rule_texts.get(article.rule), "editor": editor}


@register.inclusion_tag("own_words/_news.html")
def board_news(viewer: LeagueViewer) -> dict[str, Any]:
    return {
        "viewer": viewer,
        "league": viewer.league,
        "announcements": board.recent_announcements(viewer),
        "events": board.near_events(viewer),
    }


@register.inclusion_tag("own_words/_pages_and_links.html")
def pages_and_links(viewer: LeagueViewer) -> dict[str, Any]:
    return {"league": viewer.league, "pages_and_links": board.pages_and_links(viewer).defer("text")}
