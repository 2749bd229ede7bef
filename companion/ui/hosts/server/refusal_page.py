"""The page that says, in every language, why a request was turned away."""

import html

from starlette.responses import HTMLResponse

from companion.text import LANGUAGES
from companion.text.translator import Translator

_PAGE = """<!DOCTYPE html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Tableside</title>
<link rel="icon" href="/icons/icon-192.png">
<style>
  @font-face {{ font-family: Own; src: url(/fonts/Mplus1-Regular.otf); font-display: swap }}
  @font-face {{
    font-family: Own; src: url(/fonts/Mplus1-Bold.otf); font-display: swap; font-weight: bold
  }}
  html {{ background: #faf6ee; color: #22252e; font: 16px/1.5 Own, system-ui, sans-serif }}
  @media (prefers-color-scheme: dark) {{ html {{ background: #171a21; color: #f3efe6 }} }}
  main {{ max-width: 30em; margin: 6vh auto; padding: 0 16px }}
  h1 {{ display: flex; gap: 14px; align-items: center; font-size: 28px }}
  section {{ border-top: 1px solid #8886; padding: 8px 0 }}
  p {{ margin: 8px 0 }}
  p:first-child {{ font-weight: bold }}
</style>
<main data-reason="{reason}">
  <h1><img src="/icons/icon-192.png" width="56" height="56" alt="">Tableside</h1>
  {sections}
</main>
<script src="/refused.js"></script>
"""
# As on Flet's page. A browser that reloads across a change in them may drop `sessionStorage`, which
# names the session to resume.
_ISOLATION = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}


def refusal_page(status: int, reason: str) -> HTMLResponse:
    """`reason` is the key of its words."""
    sections = "".join(_section(language, reason) for language in LANGUAGES)
    return HTMLResponse(_PAGE.format(reason=reason, sections=sections), status, _ISOLATION)


def _section(language: str, reason: str) -> str:
    lines = Translator(language)(reason).splitlines()
    paragraphs = "".join(f"<p>{html.escape(line)}</p>" for line in lines)
    return f'<section lang="{language}">{paragraphs}</section>'
