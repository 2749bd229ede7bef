"""What a screen does can be read in its own class, one base and `Screen`."""

import importlib
import pkgutil

from companion.ui import screens
from companion.ui.runtime.screen import Screen


def subclasses(base):
    for each in base.__subclasses__():
        yield each
        yield from subclasses(each)


def test_a_screen_is_made_of_at_most_three_classes():
    for module in pkgutil.walk_packages(screens.__path__, "companion.ui.screens."):
        importlib.import_module(module.name)
    ancestry = {
        screen.__name__: [
            each.__name__ for each in screen.__mro__ if each not in Screen.__mro__[1:]
        ]
        for screen in subclasses(Screen)
        if screen.__module__.startswith("companion.")
    }
    assert ancestry["HomeScreen"] == ["HomeScreen", "LibraryScreen", "Screen"]
    assert [classes for classes in ancestry.values() if len(classes) > 3] == []
