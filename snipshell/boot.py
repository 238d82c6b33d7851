"""Starts snip, as `python -SI boot.py ARGS`. A script is compiled on every run, so the work is in `startup.py`.

It needs nothing of ours to run the command raw, should any part of snip fail to start.
"""

import os
import sys

# `snip NAME` with any other name runs that program. A test keeps this in step with the command line.
OWN_COMMANDS = (
    "check completion config discover doctor filters gain help hook init off on rc recall replay review shell trust "
    "uninstall untrust verify"
)
PRIVATE = "__snip_"


def main() -> None:
    line = os.getenv(f"{PRIVATE}line", "")
    try:
        script = os.readlink(__file__) if os.path.islink(__file__) else __file__
        sys.path.append(os.path.dirname(os.path.dirname(script)))
        from snipshell import startup

        startup.main()
    except Exception:
        if sys.argv[1:2] not in (["--beside"], ["--screen"], ["hook"]):
            run_raw(sys.argv[1:], line)
            raise


def run_raw(args: list[str], line: str) -> None:
    """Returns if the arguments name no command to run."""
    import signal

    for name in [name for name in os.environ if name.startswith(PRIVATE)]:
        del os.environ[name]
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    if args[:1] == ["--restart"]:
        os.execvp(args[2], [*args[3:], line])
    if args[:1] == ["--copy"]:
        os.execv("/bin/cat", ["cat"])
    args = ["run", "--", *args[2:]] if args[:1] == ["--call"] else _without_options(args)
    if args[:1] in (["run"], ["proxy"]):
        args = _without_options(args[1:])
    elif args[:1] and args[0] in OWN_COMMANDS.split():
        return
    if args and not args[0].startswith("-"):
        try:
            os.execvp(args[0], args)
        except FileNotFoundError:
            print(f"snip: {args[0]}: command not found", file=sys.stderr)
            sys.exit(127)


def _without_options(args: list[str]) -> list[str]:
    while args[:1] in (["-v"], ["-vv"], ["--verbose"], ["--selected"], ["--as"]):
        args = args[2 if args[0] == "--as" else 1 :]
    return args[1:] if args[:1] == ["--"] else args


if __name__ == "__main__":
    main()
