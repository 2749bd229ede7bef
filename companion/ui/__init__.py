"""The screens. The only importer of Flet."""
