"""Each game as a newcomer meets it: its illustrated rules, and the lessons of its guided hand."""

from games.texts.guides import big_two, red_ten
from games.texts.guides.parts import Guide

GUIDES: dict[str, Guide] = {"big_two": big_two.GUIDE, "red_ten": red_ten.GUIDE}
