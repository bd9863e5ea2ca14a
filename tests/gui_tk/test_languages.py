"""The window in Indonesian and Vietnamese."""

from string import Formatter

import polib
import pytest
from gui import texts

from gui_tk import i18n
from tools import translations


def holes(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def wanted():
    return translations.texts()


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_every_text_is_translated_with_its_holes(language, wanted):
    done = {e.msgid: e.msgstr for e in polib.pofile(i18n.LOCALE_DIR / f"{language}.po")}
    assert "capture is compulsory: you can capture from {squares}" in wanted
    assert [text for text in wanted if not done.get(text)] == [], "run tools/translations.py"
    assert [text for text in done if holes(text) != holes(done[text])] == []


@pytest.mark.parametrize(
    ("setting", "language"), [("vi_VN.UTF-8", "vi"), ("fr:id:en", "id"), ("C", "en"), ("de", "en")]
)
def test_the_systems_language(monkeypatch, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert i18n.system_language() == language


def test_the_window_changes_language_in_mid_game(window):
    ui = window("hunting", "B:W14,32:B18", settings={"language": "id"})
    ui.click(18, 22)
    assert ui.status == "Wajib memakan: Anda bisa memakan dari 18."
    next(c for c in ui.app.commands["language"].entries() if c.text == "Tiếng Việt").run()
    ui.click(22)
    assert ui.status == "Bắt buộc phải ăn: bạn có thể ăn từ ô 18."
    assert "Ván mới" in texts(ui.app.root)
    assert "Comment" not in texts(ui.app.root)
    assert ui.app.settings["language"] == "vi"
    ui.click(9)
    assert str(ui.session.record.root.children[0].state.move) == "18x9"
