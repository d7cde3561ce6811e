"""How every template is rendered, for paper and for the browser."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from musterroll import assets


def environment_for(folder: str) -> Environment:
    """For a folder of `templates/`. Every value is escaped, and a missing one is a fault."""
    return Environment(
        loader=FileSystemLoader(assets.TEMPLATES / folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
