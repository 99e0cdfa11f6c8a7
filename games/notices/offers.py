"""The order in which the page offers ways to be reached: what a reader of each language can most likely use, first."""

from typing import NamedTuple

from games.notices.channels import CHAT_APPS
from games.notices.channels.chat import ChatApp


class Offer(NamedTuple):
    ways: tuple[str, ...]
    chat_apps: list[ChatApp]


def offer_for(language: str) -> Offer:
    match language:
        case "zh-hans":
            # Mainland China blocks Telegram, Discord and Chrome's push service. No site can write to WeChat.
            return Offer(("family", "email", "chat", "device"), _starting_with("wecom", "dingtalk", "feishu"))
        case "zh-hant":
            return Offer(("device", "family", "email", "chat"), _starting_with("telegram", "wecom", "discord"))
    return Offer(("device", "email", "chat", "family"), list(CHAT_APPS))


def _starting_with(*kinds: str) -> list[ChatApp]:
    return sorted(CHAT_APPS, key=lambda app: kinds.index(app.kind) if app.kind in kinds else len(kinds))
