# shellcheck shell=bash disable=SC2034,SC2154
# What `shadow.sh` needs from bash. Must parse and run in bash 3.2.

__snip_exists() {
  type -P -- "$1" > /dev/null
}

__snip_is_defined() {
  declare -F -- "$1" > /dev/null
}

# Whether the shell, as it is now, runs a function as it does a program.
__snip_takes_functions() {
  [[ $- != *[xak]* && -z ${FUNCNEST-} && ! -o posix ]]
}

# Takes a risk and its detail (snipshell/screen/shadowing.py).
__snip_can_bear() {
  case $1 in
    unset_variable) [[ $- != *u* ]] ;;
    locale) [[ -z $(\eval "${2%%=*}=\${2#*=} __snip_nothing" 2>&1) ]] ;;
  esac
}

__snip_nothing() {
  :
}

# Sets __snip_values to each watched variable that has a value.
__snip_note_values() {
  local __snip_name
  __snip_values=
  for __snip_name in ${__snip_watched[@]+"${__snip_watched[@]}"}; do
    [[ -z ${!__snip_name-} ]] || __snip_values+=$__snip_name=${!__snip_name}$'\036'
  done
}

__snip_is_alias() {
  builtin alias -- "$1" > /dev/null 2>&1
}

__snip_is_ours() {
  [[ $(\declare -f -- "$1") == *__snip_call* ]]
}

# In && lists, so that errexit and an inherited ERR trap act once, on the function.
__snip_define() {
  __snip_eval "function $1 {
    { __snip_pause; } 2> /dev/null; __snip_call $1 \"\$@\" && :; { __snip_resume \$? && :; } 2> /dev/null
  }"
}

__snip_eval() {
  local __snip_had_aliases
  __snip_aliases_off
  eval "$1"
  __snip_aliases_back
}

# The line may have turned on tracing or the export of every variable by now. Neither must take in our code.
__snip_pause() {
  set -- "${-//[!xva]/}"
  set +xva
  __snip_paused=$1
}

__snip_resume() {
  [[ -z $__snip_paused ]] || set "-$__snip_paused"
  return "$1"
}

__snip_called_from_line() {
  [[ ${#BASH_SOURCE[@]} == $((${__snip_depth:-0} + 3)) ]]
}

# Sets __snip_stdout to something that differs for every pipe, file and terminal. Holding a duplicate to
# compare with would not do: a server that inherits it hangs the harness.
__snip_identify_stdout() {
  builtin local __snip_name __snip_value
  __snip_stdout=
  if [[ -r /proc/self/fdinfo/1 ]]; then
    while IFS=$' \t' builtin read -r __snip_name __snip_value; do
      [[ $__snip_name != mnt_id: && $__snip_name != ino: ]] || __snip_stdout+=$__snip_name$__snip_value
    done < /proc/self/fdinfo/1
  fi
  [[ $__snip_stdout == *ino:* ]] || { __snip_stdout=$(\command -p ls -diL /dev/fd/9 2> /dev/null); } 9>&1
}

__snip_may_be_replaced() {
  [[ -z ${BASH_ENV-} || ($BASH_ENV == */env.bash && -z ${SNIP_OWN_BASH_ENV-}) || -z $(\trap -p EXIT) ]]
}

# The words are spelled out where `jobs` shows the text of the command.
__snip_run() {
  local __snip_text
  if [[ $- == *i* ]] && ! __snip_is_alias command; then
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
