import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from games.play.process_pool import process_pool, run_behind_play, run_in_background, run_in_pool
from tests.support.services import eventually


def ponder(sign):
    sign.touch()
    time.sleep(600)


def test_thinking_is_inline_unless_set_apart():
    assert run_in_pool(os.getpid) == os.getpid()
    with process_pool():
        assert run_in_pool(os.getpid) != os.getpid()
        with pytest.raises(ValueError, match="invalid literal"):
            run_in_pool(int, "ten")


def test_a_thinker_that_hangs_is_killed_and_the_next_thought_is_answered(tmp_path):
    with process_pool():
        hung = psutil.Process(run_in_pool(os.getpid))
        hung.suspend()
        with pytest.raises(TimeoutError):
            run_in_pool(ponder, tmp_path / "begun", seconds=0.1)
        eventually(lambda: not hung.is_running())
        assert run_in_pool(os.getpid) != hung.pid


def test_a_thinker_that_dies_is_replaced():
    with process_pool():
        first = run_in_pool(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert run_in_pool(os.getpid) != first


def test_a_thought_cut_short_by_shutdown_is_not_a_failure_of_the_bot(tmp_path):
    with ThreadPoolExecutor(1) as thread:
        with process_pool():
            thought = thread.submit(run_in_pool, ponder, tmp_path / "begun")
            eventually((tmp_path / "begun").exists)
        assert isinstance(thought.exception(), SystemExit)


def test_background_work_yields_the_cpu_and_holds_up_no_bot(tmp_path):
    with ThreadPoolExecutor(1) as thread, process_pool():
        behind = psutil.Process(run_in_background(os.getpid))
        assert behind.nice() == 19
        thread.submit(run_in_background, ponder, tmp_path / "begun")
        eventually((tmp_path / "begun").exists)
        os.kill(thinker := run_in_pool(os.getpid), signal.SIGKILL)
        assert run_in_pool(os.getpid) not in (thinker, behind.pid)
        assert behind.is_running()
        assert psutil.Process(run_behind_play(os.getpid)).nice() == min(psutil.Process().nice() + 5, 19)
