# shellcheck shell=bash disable=SC2154
# Stands a function in for a command word, for one line, in bash and zsh. The function adds a filter's arguments,
# and tells the reader where the command's output starts and ends.
# Every variable has our prefix, so that none hides one of the user's or meets a readonly one.

__snip_shadowed=
# shellcheck source=shellrc/lib/watch.sh
. "$__snip_lib/watch.sh"
__snip_identify_stdout && __snip_agents_stdout=$__snip_stdout

# Takes a word, and then each risk that the line's use of it has, with its detail.
__snip_shadow() {
  __snip_has_builtins || builtin return 0
  local __snip_word=$1
  [[ $1 != *[!A-Za-z0-9_./+@-]* && $1 != -* ]] && __snip_takes_functions "$1" || return 0
  shift
  while [[ $# != 0 ]]; do
    __snip_can_bear "$1" "$2" || return 0
    shift 2
  done
  if ! __snip_is_defined "$__snip_word"; then
    __snip_define "$__snip_word" && __snip_shadowed+="$__snip_word "
  elif [[ $__snip_door == agent ]]; then
    __snip_source embedded.sh
    __snip_wrap_embedded "$__snip_word"
  fi
}

__snip_unshadow() {
  while [[ -n $__snip_shadowed ]]; do
    ! __snip_is_ours "${__snip_shadowed%% *}" || unset -f -- "${__snip_shadowed%% *}"
    __snip_shadowed=${__snip_shadowed#* }
  done
}

# Asked at each use, since snip may be upgraded or removed during a session.
__snip_finds_python() {
  # shellcheck source=shellrc/lib/python.sh
  . "$__snip_lib/python.sh"
}

# Where the harness reads stderr apart from stdout, a filter still needs the two in the order of writing.
__snip_note_stderr() {
  __snip_identify_stdout >&2 && __snip_agents_stderr=$__snip_stdout
}

# The reader's reply may change the arguments, and sets __snip_way: `read` if it takes the output from here on,
# `own` if the command needs a reader of its own. It sets __snip_last if the shell would have become the command.
__snip_call() {
  local __snip_way=raw __snip_stdout='' __snip_door=$__snip_door __snip_joins='' __snip_last='' __snip_runs=__snip_run
  local __snip_status __snip_values
  ! __snip_is_defined "__snip_embedded_${1##*/}" || __snip_runs=__snip_run_embedded
  if [[ $__snip_runs == __snip_run ]] && ! __snip_exists "$1" && [[ ${1##*/} != snip ]]; then
    __snip_runs=__snip_run_missing
  elif [[ -n ${__snip_runs_watched-} && $__snip_runs == __snip_run ]] && __snip_called_from_line && __snip_is_watched "$1"; then
    __snip_runs=__snip_run_watched
  # Only the line's own use counts: not one in a function or a sourced file, nor one into a pipe or a file.
  elif ! { __snip_called_from_line && __snip_identify_stdout && [[ $__snip_stdout == "${__snip_agents_stdout-}" ]]; }; then
    # A stray prefix is dropped wherever the output goes.
    [[ ${1##*/} != snip && ${1##*/} != snipshell ]] || __snip_door=elsewhere __snip_way=own
  elif [[ $__snip_door == rc ]]; then
    __snip_way=own
  else
    __snip_note_values
    __snip_ask call "$__snip_values" "$@"
    eval "$__snip_reply"
  fi

  if [[ $__snip_way == own && $__snip_runs == __snip_run ]] && __snip_finds_python; then
    local -x __snip_line=${__snip_line-} __snip_ctype=${LC_CTYPE-}
    set -- "$__snip_python" -SI "$__snip_script" --call "$__snip_door" "$@"
  fi
  if [[ -n $__snip_joins && -n ${__snip_agents_stderr-} ]]; then
    __snip_identify_stdout >&2 && [[ $__snip_stdout == "$__snip_agents_stderr" ]] || __snip_joins=
  else
    __snip_joins=
  fi
  if [[ -n $__snip_last ]] && __snip_may_be_replaced; then
    [[ -z $__snip_joins ]] || exec 2>&1
    ! __snip_is_defined "$1" || unset -f -- "$1" # zsh would exec the function.
    exec "$@"
  fi
  # Not in an || list, where zsh reports Ctrl-C as status 1.
  if [[ -n $__snip_joins ]]; then "$__snip_runs" "$@" 2>&1; else "$__snip_runs" "$@"; fi
  __snip_status=$?
  if [[ $__snip_way == read ]]; then
    if [[ $__snip_door == shell ]]; then __snip_cue "e;$__snip_status"; else __snip_ask end "$__snip_status"; fi
  fi
  return "$__snip_status"
}
