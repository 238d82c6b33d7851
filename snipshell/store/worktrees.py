"""Relates a git worktree to the checkout that it was added to, from git's files and without running git."""

from __future__ import annotations

import os

from snipshell.store import paths


def in_main_checkout(path: str) -> str:
    """The same place in the main checkout, for a real path in a linked worktree. Any other path is returned as it is.

    A bare repository has no checkout, and its own folder stands in for one.
    """
    root = paths.find_upwards(path, ".git")
    repository = root and _repository_of(root)
    return repository.removesuffix("/.git") + path.removeprefix(root) if repository else path


def _repository_of(root: str) -> str:
    """Any archive can hold a `.git` file that names a repository, so the repository must name this worktree too."""
    private = _path_in(f"{root}/.git")
    repository, _, name = private.rpartition("/worktrees/")
    if repository and "/" not in name and _path_in(f"{private}/gitdir") == f"{root}/.git":
        return repository
    return ""


def _path_in(file_path: str) -> str:
    """The real path that one of git's one-line files holds; empty if there is no such file."""
    if not os.path.isfile(file_path):
        return ""
    try:
        with open(file_path, "rb") as file:
            named = os.fsdecode(file.readline(8192)).rstrip("\r\n").removeprefix("gitdir: ")
        return os.path.realpath(os.path.join(os.path.dirname(file_path), named))
    except (OSError, ValueError):
        return ""
