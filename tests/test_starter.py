import sys
from pathlib import Path

import numpy as np


def test_new_says_where_its_folder_belongs_and_ignores_the_site(deckproof):
    assert "mine must be the root of its repository" in deckproof("new mine").out
    assert "/site/" in Path("mine/.gitignore").read_text().splitlines()


def test_the_users_own_gitignore_is_kept(deckproof):
    Path(".gitignore").write_text("mine")
    ran = deckproof("new .")
    assert (ran.code, Path(".gitignore").read_text()) == (0, "mine")
    assert "Kept your .gitignore" in ran.out


def test_the_workflow_installs_the_versions_that_are_in_use(deckproof):
    deckproof("new .")
    workflow = Path(".github/workflows/pages.yml").read_text()
    assert "--constraint .github/versions.txt" in workflow
    assert f'python-version: "3.{sys.version_info.minor}"' in workflow
    pins = Path(".github/versions.txt").read_text().splitlines()
    assert f"numpy=={np.__version__}" in pins
    names = {pin.partition("==")[0] for pin in pins}
    assert "markupsafe" in names  # which only Jinja asks for
    assert names.isdisjoint({"deckproof", "pytest"})
