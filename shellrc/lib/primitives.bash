# shellcheck shell=bash disable=SC2034,SC2154
# What `shadow.sh` needs from bash. Must parse and run in bash 3.2.

__snip_source() {
  # shellcheck disable=SC1090
  . "$__snip_lib/$1"
}

__snip_exists() {
  type -P -- "$1" > /dev/null
}

__snip_is_defined() {
  declare -F -- "$1" > /dev/null || [[ -o posix ]]
}

__snip_is_alias() {
  builtin alias -- "$1" > /dev/null 2>&1
}

__snip_is_ours() {
  [[ $(declare -f -- "$1") == *__snip_call* ]]
}

# In an && list, so that errexit and an inherited ERR trap act once, on the function.
__snip_define() {
  eval "function $1 { __snip_call $1 \"\$@\" && :; }"
}

__snip_called_from_line() {
  [[ ${#BASH_SOURCE[@]} == $((${__snip_depth:-0} + 3)) ]]
}

# Sets __snip_stdout to something that differs for every pipe, file and terminal. Holding a duplicate to
# compare with would not do: a server that inherits it hangs the harness.
__snip_identify_stdout() {
  local __snip_name __snip_value
  __snip_stdout=
  if [[ -r /proc/self/fdinfo/1 ]]; then
    while IFS=$' \t' read -r __snip_name __snip_value; do
      [[ $__snip_name != mnt_id: && $__snip_name != ino: ]] || __snip_stdout+=$__snip_name$__snip_value
    done < /proc/self/fdinfo/1
  fi
  [[ $__snip_stdout == *ino:* ]] || { __snip_stdout=$(command -p ls -diL /dev/fd/9 2> /dev/null); } 9>&1
}

__snip_may_be_replaced() {
  [[ -z ${BASH_ENV-} || ($BASH_ENV == */env.bash && -z ${SNIP_USER_BASH_ENV-}) || -z $(trap -p EXIT) ]]
}

# The words are spelled out where `jobs` shows the text of the command.
__snip_run() {
  local __snip_text
  if [[ $- == *i* ]]; then
    printf -v __snip_text ' %q' "$@"
    eval "command$__snip_text"
  elif [[ ${BASH_VERSINFO[0]} == 3 ]]; then
    (exec "$@") # Under errexit, its `command` forgets that a failure is guarded.
  else
    command "$@"
  fi
}

# For a program that is not there. Outside a terminal, the shell's message would name this file.
__snip_run_missing() {
  if [[ $- == *i* || $BASH != /* ]] || declare -F command_not_found_handle > /dev/null; then
    __snip_run "$@"
  else
    BASH_ENV='' "$BASH" --norc -c '"$@"' "$0" "$@"
  fi
}
