"""A made-up language whose words are 40% longer than English, for finding text that is clipped.

It is installed as a translator would do it: by adding files, here to a copy of the app.
"""

import json
import math
import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from companion.text import word_files

# ISO 639 keeps qaa to qtz for private use.
PSEUDO = "qps"
_ROOT = Path(__file__).parents[2]
_OWN_WORDS = {"language.name": "Pseudo", "language.plural": "n == 1 ? 0 : n < 5 ? 1 : 2"}


def lengthened(english):
    """Repeats the end of each word: "Undo" becomes "Undodo". Use it to find a button's label."""

    def longer(found):
        word = found[0]
        return word + word[-math.ceil(0.4 * len(word)) :].lower()

    return re.sub(r"[A-Za-z]+", longer, english)


def _template(english):
    def translated(found):
        if not found[0].startswith("{"):
            return lengthened(found[0])
        name, _, spec = found[0][1:-1].partition(":")
        if "|" not in spec:
            return found[0]
        # Three forms, of which two read alike so that `lengthened` still predicts the result.
        one, many = lengthened(spec).split("|")
        return f"{{{name}:{one}|{many}|{many}}}"

    return re.sub(r"\{.*?\}|[^{]+", translated, english)


class AppCopy:
    """The app in `folder`, where languages can be added without touching the checkout."""

    def __init__(self, folder):
        self.package = folder / "companion"
        # For `Server(command=...)` and `subprocess`.
        self.command = [sys.executable, str(folder / "main.py")]
        for name in ("companion", "storage", "assets"):
            shutil.copytree(
                _ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        shutil.copy(_ROOT / "main.py", folder)

    def add_words(self, language, words, folder=word_files.SHARED_FOLDER):
        (self.package / folder / f"{language}.json").write_text(json.dumps(words), "utf-8")

    def add_pseudo_language(self):
        for file in self.package.rglob("words/en.json"):
            english = json.loads(file.read_bytes())
            words = {key: _OWN_WORDS.get(key) or _template(english[key]) for key in english}
            self.add_words(PSEUDO, words, file.parent.relative_to(self.package))
        return self

    def give_public_address(self, address):
        """So that the served app shows links and QR codes, as the offline one does."""
        file = self.package / "ui/hosts/owner_router.py"
        before, setting, after = file.read_text("utf-8").partition('self.public_address = ""')
        assert setting
        file.write_text(f"{before}self.public_address = {address!r}{after}", "utf-8")

    @contextmanager
    def words_in_use(self):
        """Makes this process read the copy's words."""
        try:
            with patch.object(word_files, "ROOT", self.package):
                _read_words_again()
                yield
        finally:
            _read_words_again()


def _read_words_again():
    word_files.catalogue.cache_clear()
    # In place, as other modules have imported the list.
    word_files.LANGUAGES[:] = word_files.find_languages()
