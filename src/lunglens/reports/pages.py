"""Self-contained HTML pages, from the templates beside this file."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from lunglens import __version__


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("lunglens.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def write_page(template: str, path: Path, /, **context: object) -> None:
    """Fill a template that extends `base.html`. All text in `context` is escaped."""
    page = _environment().get_template(template).render(version=__version__, counted=counted, **context)
    # A file name need not be valid Unicode.
    path.write_text(page, encoding="utf-8", errors="backslashreplace")
