# shellcheck shell=bash disable=SC2154
# For the first command of `RUN 2>&1 | tail`, in bash and zsh: the reader gets a copy of its output, and its status.

# Takes the command's word. Whether this call is a watched one: into a pipe, with stderr.
__snip_is_watched() {
  [[ " ${__snip_runs_watched-} " == *" $1 "* && -p /dev/stdout && -p $__snip_channel/run/copy ]] || return
  __snip_identify_stdout || return
  local __snip_pipe=$__snip_stdout
  [[ $__snip_pipe != "${__snip_agents_stdout-}" ]] && __snip_identify_stdout >&2 || return
  [[ $__snip_stdout == "$__snip_pipe" ]] && __snip_source python.sh && [[ -x $__snip_python ]]
}

# This is a stage's own subshell, so the function can go, and leave a plain pipeline.
__snip_run_watched() {
  local __snip_channel=$__snip_channel/run __snip_door=run __snip_status
  [[ -z ${ZSH_VERSION-} ]] || setopt local_options no_err_exit no_err_return
  unset -f -- "$1"
  { # What a shell says of a crash must not reach the next stage.
    "$@" 2>&1 | "$__snip_python" -SI "$__snip_script" --copy "$__snip_channel"
    __snip_status=${PIPESTATUS[0]-${pipestatus[1]-}}
    __snip_ask ran "$__snip_status" "$@"
  } 2> /dev/null
  return "$__snip_status"
}
