"""The manual's links lead somewhere, and it shows all that a user can call or set."""

import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from infra.cli.admin.app import app as admin
from infra.cli.main import app as goggle
from infra.stack.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def manual():
    return "\n".join(read(page) for page in PAGES if page.name != "CHANGELOG.md")


def links(page):
    inlines = [inline for block in MarkdownIt().parse(read(page)) for inline in block.children or ()]
    targets = [inline.attrGet("href") or inline.attrGet("src") for inline in inlines]
    return [target for target in targets if target and "://" not in target]


def anchors(page):
    """As GitHub makes them from the headings."""
    blocks = MarkdownIt().parse(read(page))
    headings = [blocks[at + 1].content for at, block in enumerate(blocks) if block.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, source):
    path, _, anchor = link.partition("#")
    target = source.parent / path if path else source
    return target.exists() and (not anchor or anchor in anchors(target))


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")
        else:
            yield f"{prefix}{name}", command


def not_shown(names, text):
    """Those that appear in no code span or code block of the text."""
    code = "\n".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    assert names
    return sorted(name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w/-])", code))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_every_page_that_the_code_names_is_there():
    sources = [
        path for folder in ("functions", "infra", "shared", "tools") for path in (ROOT / folder).rglob("*.py")
    ]
    named = {link for path in sources for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", read(path))}
    assert named
    assert [link for link in named if not leads_somewhere(link, ROOT / "README.md")] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links("README.md")}
    assert set(PAGES) - linked == {ROOT / "README.md"}


def test_every_route_is_shown():
    paths = json.loads(read("docs/openapi.json"))["paths"]
    routes = [f"{method.upper()} {path.removeprefix('/api')}" for path in paths for method in paths[path]]
    assert not_shown(routes, read("docs/api.md")) == []


def test_every_command_is_shown():
    assert not_shown(dict(commands(get_command(goggle), "goggle ")), manual()) == []
    assert not_shown(dict(commands(get_command(admin))), read("docs/admin.md")) == []


def test_every_option_and_setting_is_shown():
    every = [command for app in (goggle, admin) for _, command in commands(get_command(app))]
    options = [each for command in every for each in command.params if each.param_type_name == "option"]
    # Of a pair such as --wait and --no-wait, only the one that changes something matters.
    flags = {(each.secondary_opts if each.default is True else each.opts)[0] for each in options}
    settings = set(Settings.model_fields) - {"round_seconds"} | {"round_length"}
    assert not_shown(flags | settings, manual()) == []


def test_every_make_target_is_shown():
    targets = re.findall(r"^([a-z]+):.*## ", read("Makefile"), re.MULTILINE)
    assert not_shown([f"make {target}" for target in targets], manual()) == []
