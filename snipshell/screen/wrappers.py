"""Programs that run the rest of their arguments as a command on this machine."""

from __future__ import annotations

from snipshell.filtering.model import spellings, subcommand_index

# The options that take a value, and how many operands come before the command.
_WRAPPERS = {
    "timeout": ("-s -k --signal --kill-after", 1),
    "gtimeout": ("-s -k --signal --kill-after", 1),
    "env": ("-u -C --unset --chdir", 0),
    "time": ("-f -o --format --output", 0),
    "sudo": ("-u -g -p -C -D -R -T -U --user --group --chdir", 0),
    "doas": ("-u -a -C", 0),
    "nice": ("-n --adjustment", 0),
    "stdbuf": ("-i -o -e", 0),
    "xargs": ("-I -n -P -L -d -a -s -E", 0),
    "npx": ("-p --package -w --workspace", 0),
    "bunx": ("-p --package", 0),
    "uvx": ("--from --with --python -p", 0),
    "uv run": ("--with --with-requirements --python -p --project --directory --extra --group --package --env-file", 0),
    "poetry run": ("", 0),
    "pipenv run": ("", 0),
    "pdm run": ("", 0),
    "hatch run": ("", 0),
    "pnpm exec": ("", 0),
    "pnpm dlx": ("--package", 0),
    "npm exec": ("-p --package -w --workspace", 0),
    "yarn exec": ("", 0),
    "bundle exec": ("", 0),
    "conda run": ("-n -p --name --prefix --cwd", 0),
    "mamba run": ("-n -p --name --prefix --cwd", 0),
    "micromamba run": ("-n -p -r --name --prefix --cwd", 0),
}
# These run it in a container or on another machine; `remote.py` knows how.
REMOTE = ("docker", "docker-compose", "podman", "podman-compose", "kubectl", "ssh")
# Rules for sudo and doas may name exact arguments, and xargs adds some that we cannot see.
FORBID_INJECTION = ("sudo", "doas", "xargs", *REMOTE)


def wrapped_command(program: str, args: list[str], prefixes: list[str]) -> list[str]:
    """The command that a wrapper runs; empty if `program` is none. `prefixes` are the user's own wrappers."""
    if {"python", "pypy"}.intersection(spellings(program)):
        index = _skip_options(args, 0, ["-W", "-X"], stop=("-m", "-c"))
        return args[index + 1 :] if args[index : index + 1] == ["-m"] else []
    for wrapper in [wrapper for wrapper in (*prefixes, *_WRAPPERS) if program in wrapper]:
        first, *words = wrapper.split()
        value_options, operands = _WRAPPERS.get(wrapper, ("", 0))
        if first.rpartition("/")[2] != program:
            continue
        start = subcommand_index(program, args) if words and args[:1] != words[:1] else 0
        if args[start : start + len(words)] == words:
            index = _skip_options(args, start + len(words), value_options.split()) + operands
            while program in ("env", "sudo") and index < len(args) and "=" in args[index]:
                index += 1
            return args[index:]
    if program in REMOTE:
        from snipshell.screen.remote import remote_command

        return remote_command(program, args) or []
    return []


def _skip_options(args: list[str], index: int, value_options: list[str], stop: tuple[str, ...] = ()) -> int:
    while index < len(args) and args[index].startswith("-") and args[index] not in stop:
        index += 2 if args[index] in value_options else 1
        if args[index - 1 : index] == ["--"]:
            break
    return index
