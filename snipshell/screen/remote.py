"""Finds the command that docker, podman, kubectl or ssh runs elsewhere.

Every option must be known, since one that takes a value would shift the command. Those that keep its output
from us, such as `--detach` and `ssh -f`, are left out on purpose.
"""

from __future__ import annotations

from snipshell.screen.syntax import Line, Unparsable

# Each is the options that stand alone, and those that take a value.
_ENGINE = (
    "-D -r --debug --remote --tls --tlsverify",
    "-H -c -l --config --connection --context --host --identity --log-level --root --runroot --runtime "
    "--storage-driver --tlscacert --tlscert --tlskey --url",
)
_EXEC = ("-i -t --interactive --privileged --tty", "-e -u -w --detach-keys --env --env-file --user --workdir")
_RUN = (
    "-P -i -q -t --init --interactive --no-healthcheck --no-hosts --oom-kill-disable --privileged --publish-all "
    "--quiet --read-only --replace --rm --sig-proxy --tty",
    "-a -c -e -h -l -m -p -u -v -w --add-host --annotation --arch --attach --cap-add --cap-drop --cgroup-parent "
    "--cgroupns --cidfile --cpu-period --cpu-quota --cpu-shares --cpus --cpuset-cpus --cpuset-mems --detach-keys "
    "--device --dns --dns-option --dns-search --domainname --entrypoint --env --env-file --expose --gidmap --gpus "
    "--group-add --health-cmd --health-interval --health-retries --health-timeout --hostname --ip --ip6 --ipc --label "
    "--label-file --link --log-driver --log-opt --mac-address --memory --memory-reservation --memory-swap --mount "
    "--name --net --network --network-alias --pid --pids-limit --platform --pod --publish --pull --restart --runtime "
    "--secret --security-opt --shm-size --stop-signal --stop-timeout --storage-opt --sysctl --tmpfs --uidmap --ulimit "
    "--user --userns --uts --volume --volume-driver --volumes-from --workdir",
)
_COMPOSE = (
    "--all-resources --compatibility --no-ansi --verbose",
    "-H -c -f -p --ansi --context --env-file --file --host --log-level --parallel --profile --progress "
    "--project-directory --project-name",
)
_COMPOSE_EXEC = (f"{_EXEC[0]} -T --no-TTY --no-tty", "-e -u -w --env --index --user --workdir")
_COMPOSE_RUN = (
    "-P -T -i -q -t --build --interactive --no-TTY --no-deps --no-tty --quiet --quiet-build --quiet-pull "
    "--remove-orphans --rm --service-ports --tty --use-aliases",
    "-e -l -p -u -v -w --cap-add --cap-drop --entrypoint --env --env-from-file --label --name --publish --pull --user "
    "--volume --workdir",
)
_KUBECTL = (
    "-i -q -t --insecure-skip-tls-verify --quiet --stdin --tty",
    "-c -f -n -s -v --as --as-group --certificate-authority --client-certificate --client-key --cluster --container "
    "--context --filename --kubeconfig --namespace --pod-running-timeout --request-timeout --server --token --user",
)
_SSH = ("-4 -6 -A -a -C -g -K -k -n -q -T -t -v -X -x -Y -y", "-B -b -c -D -E -e -F -I -i -J -L -l -m -o -p -R -S")


class _Unsure(Exception):
    pass


def remote_command(program: str, args: list[str]) -> list[str] | None:
    """Empty if these arguments run no command, and None if they may run one that cannot be told."""
    try:
        if program == "ssh":
            return _plain_command(_ssh_line(args))
        return _in_pod(args) if program == "kubectl" else _in_container(program, args)
    except (_Unsure, Unparsable):
        return None if program == "ssh" or "exec" in args or "run" in args else []


def remote_line(program: str, args: list[str]) -> str:
    """What a shell at the other end is given; empty if there is none, or that cannot be told."""
    try:
        return _ssh_line(args) if program == "ssh" else ""
    except _Unsure:
        return ""


def _ssh_line(args: list[str]) -> str:
    after_host = _operands(args, _SSH)[1:]
    return " ".join(_operands(after_host, _SSH))  # Options may follow the host too.


def _plain_command(line: str) -> list[str]:
    stages = [(pipeline, stage) for pipeline in Line(line).pipelines for stage in pipeline.stages]
    if not stages:
        return []
    pipeline, stage = stages[0]
    redirected = any(redirection != ("2", ">&", "1") for redirection in stage.redirections)
    if stages[1:] or pipeline.background or stage.block or stage.substitutes or redirected:
        raise _Unsure
    return stage.argv


def _in_pod(args: list[str]) -> list[str]:
    words = _operands(args, _KUBECTL)
    if words[:1] != ["exec"]:
        return []
    if "--" not in words:
        raise _Unsure
    end = words.index("--")
    after_pod = _operands(words[1:end], _KUBECTL)[1:]
    if _operands(after_pod, _KUBECTL):
        raise _Unsure
    return words[end + 1 :]


def _in_container(program: str, args: list[str]) -> list[str]:
    words = ["compose", *args] if program.endswith("-compose") else _operands(args, _ENGINE)
    subcommands = {"exec": _EXEC, "run": _RUN}
    if words[:1] == ["compose"]:
        words, subcommands = _operands(words[1:], _COMPOSE), {"exec": _COMPOSE_EXEC, "run": _COMPOSE_RUN}
    elif words[:1] == ["container"]:
        words = words[1:]
    if not words or words[0] not in subcommands:
        return []
    values: dict[str, str] = {}
    command = _operands(words[1:], subcommands[words[0]], values)[1:]
    return values.get("--entrypoint", "").split() + command


def _operands(args: list[str], options: tuple[str, str], values: dict[str, str] | None = None) -> list[str]:
    """What follows the leading options, whose values are noted in `values`."""
    alone, with_value = map(str.split, options)
    index = 0
    while index < len(args) and args[index].startswith("-"):
        word, index = args[index], index + 1
        if word == "--":
            break
        if word.startswith("--"):
            name, attached, value = word.partition("=")
        else:  # In `-itw/app`, the first letter that takes a value takes the rest of the word.
            at = next((at for at in range(1, len(word)) if f"-{word[at]}" not in alone), len(word) - 1)
            name, attached, value = f"-{word[at]}", word[at + 1 :], word[at + 1 :]
        if name in with_value and not attached:
            value, index = "".join(args[index : index + 1]), index + 1
        elif name not in alone + with_value:
            raise _Unsure
        if values is not None:
            values[name] = value
    return args[index:]
