from games.notices.channels.base import Transport
from games.notices.channels.chat import ChatApp
from games.notices.channels.chat_apps import DingTalk, Discord, Feishu, Slack, Telegram, WeCom
from games.notices.channels.mail import Email
from games.notices.channels.push import Push

CHAT_APPS: tuple[ChatApp, ...] = (Telegram(), Discord(), Slack(), WeCom(), DingTalk(), Feishu())
TRANSPORTS: dict[str, Transport] = {transport.kind: transport for transport in (Email(), Push(), *CHAT_APPS)}
# Email is not among them: it follows the account's confirmed address.
ADDABLE_KINDS = [kind for kind in TRANSPORTS if kind != Email.kind]
