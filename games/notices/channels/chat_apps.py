"""One class an app. Apprise has each app's host built in, and no part of an address can name another."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.notices.channels.base import invalid
from games.notices.channels.chat import ChatApp, Field, GroupRobot

WEBHOOK = _("Webhook address")


class Telegram(ChatApp):
    kind = "telegram"
    name = "Telegram"
    steps = (
        _("Send /newbot to @BotFather, and answer its questions."),
        _("Open your new bot and send it any message."),
        _("Paste the token that BotFather gave you."),
    )
    fields = (
        Field(
            "address",
            _("Bot token"),
            r"(?:.*\s|https://api\.telegram\.org/bot|bot)?(?P<token>\d{5,16}:[\w-]{30,60})(?:/\w*|\s.*)?",
            _("A bot token is a number, a colon and about 35 letters and digits."),
        ),
        Field(
            "chat_id",
            _("Chat ID, if it is not your own chat with the bot"),
            r"(?P<chat>-?\d{1,20})",
            _("A chat ID is a number, which for a group begins with a minus sign."),
            required=False,
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        return f"tgram://{parts['token']}/{parts.get('chat', '')}?preview=no"

    def completed(self, parts: dict[str, str]) -> dict[str, str]:
        if "chat" in parts:
            return parts
        # Telegram remembers for only a day who wrote to a bot, so this cannot wait until there is something to send.
        [bot] = self.client(parts)
        if owner := bot.detect_bot_owner():  # type: ignore[attr-defined]
            return parts | {"chat": str(int(owner))}
        raise invalid("address", _("Telegram could not tell us who you are. Send your bot a message, then try again."))


class Discord(ChatApp):
    kind = "discord"
    name = "Discord"
    steps = (
        _("In a channel’s settings, open Integrations, then Webhooks."),
        _("Make a new webhook, and copy its URL."),
    )
    fields = (
        Field(
            "address",
            WEBHOOK,
            r"(?:https://)?(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
            r"(?P<id>\d{5,25})/(?P<token>[\w-]{20,120})/?(?:\?thread_id=(?P<chat>\d{5,25}))?",
            _("A Discord webhook’s address begins with https://discord.com/api/webhooks/ and ends with a long token."),
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        thread = f"&thread={parts['chat']}" if "chat" in parts else ""
        return f"discord://{parts['id']}/{parts['token']}?avatar=no&format=text{thread}"


class Slack(ChatApp):
    kind = "slack"
    name = "Slack"
    steps = (
        _("At api.slack.com/apps, create an app and turn on Incoming Webhooks."),
        _("Add a webhook for the channel that you want, and copy its URL."),
    )
    fields = (
        Field(
            "address",
            WEBHOOK,
            r"(?:https://)?hooks\.slack\.com/services/"
            r"(?P<team>[A-Z0-9]{5,20})/(?P<bot>[A-Z0-9]{5,20})/(?P<token>[A-Za-z0-9]{16,60})/?",
            _("A Slack webhook’s address begins with https://hooks.slack.com/services/ and has three more parts."),
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        return f"slack://{parts['team']}/{parts['bot']}/{parts['token']}?image=no&footer=no&format=text"


class WeCom(GroupRobot):
    kind = "wecom"
    name = _("WeCom")
    gone_codes = (93000,)  # No such key.
    steps = (_("In a group’s settings, add a group robot."), _("Copy its webhook address."))
    fields = (
        Field(
            "address",
            WEBHOOK,
            r"(?:(?:https://)?qyapi\.weixin\.qq\.com/cgi-bin/webhook/send\?key=)?(?P<token>[0-9a-fA-F-]{32,40})",
            _("A WeCom robot’s address begins with https://qyapi.weixin.qq.com/ and ends with its key."),
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        return f"wecombot://{parts['token']}"

    def webhook(self, plugin: Any) -> str:
        return str(plugin.api_url)


class DingTalk(GroupRobot):
    kind = "dingtalk"
    name = _("DingTalk")
    gone_codes = (300005, 310000)  # No such token; a wrong keyword or signature.
    steps = (
        _("In a group’s settings, add a custom robot."),
        _("For security, either set the keyword Paizhuo, or choose signing and copy the secret."),
        _("Copy its webhook address."),
    )
    fields = (
        Field(
            "address",
            WEBHOOK,
            r"(?:(?:https://)?oapi\.dingtalk\.com/robot/send\?access_token=)?(?P<token>[0-9a-fA-F]{32,128})",
            _("A DingTalk robot’s address begins with https://oapi.dingtalk.com/ and ends with its token."),
        ),
        Field(
            "secret",
            _("Signing secret, if you chose signing"),
            r"(?P<secret>SEC[0-9a-fA-F]{32,128})",
            _("A signing secret begins with SEC."),
            required=False,
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        secret = f"{parts['secret']}@" if "secret" in parts else ""
        return f"dingtalk://{secret}{parts['token']}"

    def webhook(self, plugin: Any) -> str:
        signed = "&timestamp={}&sign={}".format(*plugin.get_signature()) if plugin.secret else ""
        return f"{plugin.notify_url.format(token=plugin.token)}{signed}"


class Feishu(ChatApp):
    kind = "feishu"
    name = _("Feishu")
    gone_codes = (19001, 19021, 19024)  # No such token; a signature is wanted; a wrong keyword.
    steps = (
        _("In a group’s settings, add a custom bot."),
        _("Leave signature verification off. If you set a keyword, make it Paizhuo."),
        _("Copy its webhook address."),
    )
    fields = (
        Field(
            "address",
            WEBHOOK,
            r"(?:(?:https://)?open\.feishu\.cn/open-apis/bot/v2/hook/)?(?P<token>[0-9a-fA-F-]{32,40})/?",
            _("A Feishu bot’s address begins with https://open.feishu.cn/ and ends with its token."),
        ),
    )

    def apprise_url(self, parts: Mapping[str, str]) -> str:
        return f"feishu://{parts['token']}"
