import re
import shutil
from datetime import date
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.utils import formats, translation

LOCALES = [translation.to_locale(code) for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
SOURCES = ["accounts", "config", "games", "templates"]
# What a translation must carry over unchanged: %(name)s, %d, {limit} and HTML tags.
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[a-z%]|\{\w*\}|</?\w[^>]*>")
HAN = "[\u4e00-\u9fff]"
# Common characters that only one of the scripts has.
FOREIGN = {"zh_Hans": "這個們對順說開關設時錄號輪張", "zh_Hant": "这个们对顺说开关设时录号轮张"}


def catalogue_path(locale, root=settings.BASE_DIR):
    return Path(root, "config", "locale", locale, "LC_MESSAGES", "django.po")


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def by_source(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural): forms(entry) for entry in entries}


@pytest.fixture(scope="module", params=LOCALES)
def catalogue(request):
    return polib.pofile(catalogue_path(request.param))


def test_every_text_is_translated(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_translations_keep_their_placeholders_and_tags(catalogue):
    def marks(text):
        return sorted(PLACEHOLDER.findall(text))

    assert [
        form for entry in catalogue for form in forms(entry) if marks(form) != marks(entry.msgid_plural or entry.msgid)
    ] == []


def test_translations_keep_to_their_script_and_its_punctuation(catalogue):
    stray = re.compile(f"[{FOREIGN[catalogue.metadata['Language']]}]|{HAN}[,.:;?!()]")
    assert [form for entry in catalogue for form in forms(entry) if stray.search(form)] == []


def test_the_compiled_catalogue_is_current(catalogue):
    compiled = polib.mofile(Path(catalogue.fpath).with_suffix(".mo"))
    assert by_source(compiled) == by_source(catalogue), "Run `make translations`."


@pytest.mark.skipif(not shutil.which("xgettext"), reason="Finding the source's texts needs gettext.")
def test_the_catalogues_have_exactly_the_texts_of_the_source(tmp_path, monkeypatch, settings):
    for folder in SOURCES:
        unread = shutil.ignore_patterns("__pycache__", "locale")
        shutil.copytree(settings.BASE_DIR / folder, tmp_path / folder, ignore=unread)
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "config" / "locale"]
    call_command("makemessages", locale=LOCALES, verbosity=0)

    for locale in LOCALES:
        marked = by_source(polib.pofile(catalogue_path(locale, tmp_path))).keys()
        listed = by_source(polib.pofile(catalogue_path(locale))).keys()
        differences = {"missing": marked - listed, "stale": listed - marked}
        assert differences == {"missing": set(), "stale": set()}, f"Run `make translations`, and complete {locale}."


@pytest.mark.parametrize(
    ("accepted", "language", "game", "detail"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh-hans", "锄大地", "这个令牌不存在，或已被撤销。"),
        ("zh-TW,zh;q=0.9,en;q=0.8", "zh-hant", "鋤大地", "這個權杖不存在，或已被撤銷。"),
        ("zh-HK,zh;q=0.9,en;q=0.8", "zh-hant", "鋤大地", "這個權杖不存在，或已被撤銷。"),
        ("fr-FR,fr;q=0.9", "en", "Big Two", "This token is unknown, or has been revoked."),
    ],
)
def test_a_browser_gets_its_own_script(db, client, accepted, language, game, detail):
    page = client.get("/", headers={"Accept-Language": accepted})
    assert page["Content-Language"] == language
    assert game in re.search("<title.*</title>", page.text, re.DOTALL)[0]

    refusal = client.get("/api/v1/me/", headers={"Accept-Language": accepted, "Authorization": "Bearer unknown"})
    assert refusal.json()["detail"] == detail


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_a_month_has_no_leading_zero_in_chinese(language):
    with translation.override(language):
        assert formats.date_format(date(2027, 1, 7), "MONTH_DAY_FORMAT") == "1月7日"


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_the_libraries_own_refusals_are_in_chinese(api, make_player, language):
    client = api(make_player())
    client.credentials(HTTP_ACCEPT_LANGUAGE=language)
    wrong = {"game": "chess", "preset": 1, "rules": [], "hands": "two", "bots": -1, "practice": "yes", "public": None}
    fields = client.post("/api/v1/tables/", wrong).json()["fields"]
    assert fields.keys() == wrong.keys()

    refusals = [
        client.post("/api/v1/tables/", "game", content_type="text/plain"),
        client.get("/api/v1/tables/", HTTP_ACCEPT="text/csv"),
        client.delete("/api/v1/tables/"),
        api(None).get("/api/v1/tables/", HTTP_ACCEPT_LANGUAGE=language),
    ]
    messages = [*(found[0] for found in fields.values()), *(refusal.json()["detail"] for refusal in refusals)]
    with translation.override(language), pytest.raises(ValidationError) as too_short:
        validate_password("short")
    assert [message for message in messages + too_short.value.messages if not re.search(HAN, message)] == []
