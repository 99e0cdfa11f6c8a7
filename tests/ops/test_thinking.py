import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.services.thinking import think, thinking_apart
from tests.support.services import eventually


def ponder(sign):
    sign.touch()
    time.sleep(600)


def test_thinking_is_inline_unless_set_apart():
    assert think(os.getpid) == os.getpid()
    with thinking_apart():
        assert think(os.getpid) != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            think(int, "ten")


def test_a_web_process_within_serve_shares_its_thinkers():
    with thinking_apart():
        with thinking_apart():
            thinker = think(os.getpid)
        os.kill(thinker, 0)
        assert think(os.getpid) != os.getpid()


def test_a_thinker_that_dies_is_replaced():
    with thinking_apart():
        first = think(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert think(os.getpid) != first


def test_a_thought_cut_short_by_shutdown_is_not_a_failure_of_the_bot(tmp_path):
    with ThreadPoolExecutor(1) as thread:
        with thinking_apart():
            thought = thread.submit(think, ponder, tmp_path / "begun")
            eventually((tmp_path / "begun").exists)
        assert isinstance(thought.exception(), SystemExit)
