"""Loaded before the settings are, so that no test reads or writes a real site's data folder, address or mail server."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

for name in [name for name in os.environ if name.startswith(("PAIZHUO_", "EMAIL_"))]:
    del os.environ[name]
folder = Path(tempfile.mkdtemp(prefix="paizhuo-tests-"))
os.environ.update(PAIZHUO_DATA_DIR=str(folder), PAIZHUO_REDIS_PREFIX=folder.name)
atexit.register(shutil.rmtree, folder, ignore_errors=True)


def pytest_addoption(parser):
    parser.addoption("--program", help="an installed `paizhuo` for tests/ops/test_program.py to run")
