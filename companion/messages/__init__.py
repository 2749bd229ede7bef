"""Every sentence of the app, as (English, Japanese) pairs. `words.Words` fills them in."""

Catalogue = dict[str, tuple[str, str]]
LANGUAGES = ("en", "ja")
