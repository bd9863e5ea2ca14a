"""Brings gui_tk/i18n/*.po up to date with the source: python -m tools.translations

The texts are the literals in `_()`, `N_()` and `Message()`, the templates of Prolog's
`words:wording/3`, and all that the built-in games say about themselves. A new text gets an empty
translation, and one that is gone is dropped.
"""

import json
import re
import subprocess
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

from pybridge.play.rules import built_ins, rules_of
from pybridge.play.tutorial import lessons

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("id", "vi")
# The course is in English, and the others speak only on the command line.
NOT_IN_THE_WINDOW = ("prolog/course/", "pybridge/match/", "pybridge/play/players")

# Clauses are read, not run, so that each template is found whatever its conditions.
TEMPLATES = """
    use_module('prolog/api/api.pl', []),
    forall(( directory_member(prolog, File, [recursive(true), extensions([pl])]),
             read_file_to_string(File, Text, []),
             sub_string(Text, 0, _, _, ":- module(") ),
           use_module(File, [])),
    findall([File, Template],
            ( clause(words:wording(_, Template, _), _, Clause),
              string(Template),
              clause_property(Clause, file(File)) ),
            Found),
    json:json_write(current_output, Found)
"""


def python_texts():
    for package in ("gui_tk", "pybridge"):
        keywords = dict.fromkeys(("_", "N_", "Message"), (1,))
        for file, _line, text, *_ in extract_from_dir(ROOT / package, keywords=keywords):
            yield ROOT / package / file, text


def game_texts():
    """These reach the window as data."""
    for each in built_ins():
        rules = rules_of(each.name)
        words = [rules.title, *rules.levels, *rules.kinds, *rules.prompts.values()]
        words += [
            *rules.queries(),
            *rules.about_algorithms.values(),
            *rules.ask("game.words")["words"],
        ]
        words += [word for flag, _kind, label in rules.settable for word in (flag, label)]
        words += [side for seat in rules.seats or [] for side in seat]
        for section in rules.help():
            words += [section.heading, *section.sentences, section.page or ""]
        for lesson in lessons(rules):
            words += [lesson.title, lesson.moral, *(task.words for task in lesson.tasks)]
        yield from ((ROOT / "prolog" / "games", word) for word in words)


def prolog_texts():
    command = ["swipl", "-q", "-f", "none", "-g", "set_stream(user_output, encoding(utf8))"]
    output = subprocess.check_output([*command, "-g", TEMPLATES, "-t", "halt"], cwd=ROOT)
    return sorted(((Path(file), text) for file, text in json.loads(output)), key=lambda x: x[0])


def texts():
    """Each text to translate, and the first file that has it."""
    found = {}
    for path, text in (*python_texts(), *prolog_texts(), *game_texts()):
        file = path.relative_to(ROOT).as_posix()
        has_words = any(char.isalpha() for char in re.sub(r"\{.*?\}", "", text))
        if has_words and not file.startswith(NOT_IN_THE_WINDOW):
            found.setdefault(text, file)
    return found


def update(language, wanted):
    path = ROOT / "gui_tk" / "i18n" / f"{language}.po"
    known = {entry.msgid: entry.msgstr for entry in polib.pofile(path)} if path.exists() else {}
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.header = "Clauseboard's window. Model-made: no native speaker has checked it."
    catalogue.metadata = {
        "Project-Id-Version": "clauseboard",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for text, file in wanted.items():
        catalogue.append(
            polib.POEntry(msgid=text, msgstr=known.get(text, ""), occurrences=[(file, "")])
        )
    catalogue.save(str(path))
    print(f"{language}: {len(catalogue.untranslated_entries())} of {len(wanted)} to translate")


if __name__ == "__main__":
    wanted = texts()
    for language in LANGUAGES:
        update(language, wanted)
