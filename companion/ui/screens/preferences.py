"""Choices of language and look, for any screen that offers them."""

from dataclasses import replace

from companion.messages import LANGUAGES
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.buttons import Choice


def language_choice(shell: Shell) -> Choice:
    other = next(language for language in LANGUAGES if language != shell.say.language)
    switch = do(shell.prefer, replace(shell.preferences, language=other))
    return Choice("globe", shell.say("other-language"), switch)
