"""What a row that comes from a file must be like to be shown."""

from estandarte.campaign.citations import Rule
from estandarte.web.models import BoardItem, RuleText

WEB_SCHEMES = ("http", "https")


def is_sound_rule_text(written: RuleText) -> bool:
    return written.rule in tuple(Rule) and 0 < len(written.text.strip()) <= RuleText.LONGEST


def is_sound_item(item: BoardItem) -> bool:
    if item.kind not in BoardItem.Kind.values or not item.title.strip() or not 0 < item.number < 10**6:
        return False
    if item.kind == BoardItem.Kind.LINK:
        return item.address.partition("://")[0].lower() in WEB_SCHEMES and not item.text
    return len(item.text) <= BoardItem.LONGEST[BoardItem.Kind(item.kind)] and not item.address
