"""Tells a build or a test, which ends in a verdict, from a command that only shows something."""

from __future__ import annotations

from snipshell.filtering.model import subcommand_index
from snipshell.screen.programs import SHELLS, Choice, base_name

# Compilers, test runners and checkers, whatever their arguments.
_TOOLS = {
    "ant", "ava", "basedpyright", "behave", "biome", "c++", "cc", "clang", "clang++", "ctest", "eslint", "flake8",
    "g++", "gcc", "gfortran", "ghc", "gmake", "golangci-lint", "gotestsum", "gradle", "gradlew", "jasmine", "javac",
    "jest", "karma", "kotlinc", "make", "mocha", "msbuild", "mvn", "mvnw", "mypy", "ninja", "nosetests", "nox",
    "oxlint", "pest", "phpstan", "phpunit", "prove", "py.test", "pylint", "pyright", "pytest", "rspec", "rubocop",
    "rustc", "sbt", "scalac", "sphinx-build", "staticcheck", "svelte-check", "swiftc", "tap", "tape", "tox", "tsc",
    "tsgo", "tsup", "unittest", "vitest", "vue-tsc", "webpack", "xcodebuild",
}  # fmt: skip
# Programs whose subcommand, task or script says what they do.
_DRIVERS = {
    "astro", "bazel", "bazelisk", "buck2", "bun", "cabal", "cargo", "cmake", "composer", "dart", "deno", "django-admin",
    "docker", "dotnet", "dune", "flutter", "go", "hatch", "just", "lein", "lerna", "meson", "mise", "mix", "next", "ng",
    "npm", "nx", "playwright", "pnpm", "podman", "rails", "rake", "ruff", "stack", "swift", "task", "turbo", "ty", "uv",
    "vite", "yarn", "zig",
}  # fmt: skip
_INTERPRETERS = {"node", "nodejs", "perl", "php", "pypy", "python", "ruby", "tsx", *SHELLS}
_VERDICT_WORDS = {
    "build", "check", "checks", "clippy", "compile", "e2e", "lint", "nextest", "runtest", "runtests", "spec", "test",
    "tests", "tsc", "typecheck", "vet",
}  # fmt: skip
_RUNS_WHAT_FOLLOWS = ("run", "run-script", "task", "exec", "x", "compose", "buildx")
_ONLY_ASKS = ("--help", "--version", "--collect-only", "--co", "--list", "--listTests", "--dry-run")


def is_build_or_test(choice: Choice) -> bool:
    """Type checks and linters count. It goes by names, so it says no to a run that it has never heard of."""
    program, args = choice.program, choice.args
    if any(arg in _ONLY_ASKS for arg in args) or program == "test":
        return False
    name = program.rstrip("0123456789.").removesuffix("-")  # As in python3.12 and gcc-14.
    if name in _TOOLS or name.endswith(("-gcc", "-g++")):
        return True
    if name in _DRIVERS:
        return args[:1] == ["--build"] or _names_a_run(_task(name, args))
    if name in _INTERPRETERS:
        operands = [arg for arg in args if not arg.startswith("-")]
        if "-c" in args or "-e" in args or not operands:
            return "--test" in args
        program, args = base_name(operands[0]), operands[1:]
        if program.partition(".")[0] in _TOOLS:
            return True
    return _names_a_run(program) or (program in ("manage.py", "setup.py", "artisan") and _names_a_run(_task("", args)))


def _task(program: str, args: list[str]) -> str:
    """`test` in `cargo +nightly test`, and `test:unit` in `npm run -s test:unit`."""
    words = [arg for arg in args[subcommand_index(program, args) :] if not arg.startswith(("-", "+"))]
    if words[:1] == ["workspace"]:
        words = words[2:]
    if words and words[0] in _RUNS_WHAT_FOLLOWS and program not in ("cargo", "go"):
        words = words[1:]
    return words[0] if words else ""


def _names_a_run(name: str) -> bool:
    words = "".join(character if character.isalnum() else " " for character in base_name(name)).split()
    return name in _TOOLS or not _VERDICT_WORDS.isdisjoint(words)
