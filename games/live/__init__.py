"""Waiting is free: a view that has nothing new asks for its request to be held, and a service announces the change."""

from games.live.announcing import announce, announce_all, chat_topic, player_topic, table_topic
from games.live.waiting import hold

__all__ = ["announce", "announce_all", "chat_topic", "hold", "player_topic", "table_topic"]
