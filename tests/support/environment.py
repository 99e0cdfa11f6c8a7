"""Loaded before the settings are, so that no test reads or writes a real site's data folder, address or mail server."""

import atexit
import os
import shutil
import tempfile

import pytest

for name in [name for name in os.environ if name.startswith(("PAIZHUO_", "EMAIL_"))]:
    del os.environ[name]
os.environ["PAIZHUO_DATA_DIR"] = tempfile.mkdtemp(prefix="paizhuo-tests-")
os.environ["PAIZHUO_REDIS_PREFIX"] = os.path.basename(os.environ["PAIZHUO_DATA_DIR"])  # noqa: PTH119
atexit.register(shutil.rmtree, os.environ["PAIZHUO_DATA_DIR"], ignore_errors=True)


@pytest.fixture(autouse=True)
def _test_settings(settings):
    settings.PAIZHUO_SENDS_EMAIL = True  # Django has put in its outbox.
    settings.WHITENOISE_AUTOREFRESH = True  # Or each test client would list every static file.
