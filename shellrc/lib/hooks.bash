# shellcheck shell=bash disable=SC2016,SC2034,SC2154
# Sees each line typed into bash before it runs. PS0 says that a line was read, and the DEBUG trap, which
# may define functions, then acts once. bash before 4.4 has no PS0, so its lines pass through.

((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || return 0

__snip_source primitives.bash
__snip_source shadow.sh
[[ $__snip_door == shell ]] || __snip_source snippet.sh

__snip_pending=1 # Still 1 at a prompt means that our trap is not in place.
__snip_history=0 # The number of the newest history entry before the line was read; __snip_entry is that after.
__snip_ps0='${__snip_door:$((__snip_pending = 1, __snip_entry = HISTCMD - 1)):0}'
[[ $__snip_door != shell ]] || __snip_ps0+='\e]7770;${__snip_nonce};n\a'

__snip_preexec() {
  local __snip_is_new=$((__snip_entry > __snip_history)) __snip_command=$BASH_COMMAND
  __snip_pending=0 __snip_history=$__snip_entry
  __snip_unshadow
  __snip_line=
  [[ $__snip_command != *__snip_hook* && $BASH_SUBSHELL == 0 && ! -o posix ]] || return 0
  if [[ $__snip_door == shell ]]; then
    __snip_end_line "" # Pasted lines follow each other with no prompt between.
    __snip_ask history "$__snip_command" "$((__snip_is_new * __snip_entry))"
    eval "$__snip_reply"
  else
    __snip_line=$(HISTTIMEFORMAT='' \builtin history 1)
    __snip_line=${__snip_line#*[0-9][ *] }
    # Under ignorespace or ignoredups the entry is an old one, which counts only if the command agrees with it.
    [[ $__snip_is_new == 0 && "$__snip_line " != "${__snip_command%% *}"[\ \;]* ]] || __snip_prepare
  fi
  return 0
}

# After the user's own trap, whose status decides under extdebug. The argument keeps $_ as it was.
__snip_after_trap() {
  local __snip_status=$?
  [[ $__snip_pending == 0 ]] || __snip_preexec
  return "$__snip_status"
}

__snip_install() {
  local existing
  eval "existing=($(\trap -p DEBUG))" # trap -- CODE DEBUG
  __snip_pending=0
  [[ ${existing[2]-} != *__snip_* ]] || return 0
  if [[ -n ${existing[2]-} ]]; then
    # shellcheck disable=SC2064
    trap "${existing[2]}"$'\n''{ __snip_after_trap "$_"; } 2> /dev/null' DEBUG
  else
    trap '{ [[ $__snip_pending == 0 ]] || __snip_preexec "$_"; } 2> /dev/null' DEBUG
  fi
}

__snip_before_prompt() {
  [[ $__snip_door != shell ]] || __snip_end_line "p;$1"
  __snip_unshadow
  [[ ${HISTCMD:-1} == 1 ]] || __snip_history=$((HISTCMD - 1)) # In bash 4.4 it is always 1 here.
  [[ ${PS0-} == *__snip_pending* ]] || ! shopt -q promptvars || PS0=${PS0-}$__snip_ps0
  # Inside another tool's prompt function we could not see the trap that we would be replacing.
  if [[ $__snip_pending == 1 && ${#FUNCNAME[@]} -gt 2 && ${PROMPT_COMMAND-} != *__snip_hook* ]]; then
    PROMPT_COMMAND+=$'\n'$__snip_prompt_command
  fi
}

__snip_precmd() {
  set -- "$?"
  __snip_before_prompt "$1"
  [[ $__snip_pending == 0 || ${#FUNCNAME[@]} -gt 1 ]] || __snip_install
  return "$1"
}

declare -ft __snip_precmd __snip_install # Only a traced function can read the DEBUG trap.
# Through a variable, because an exported PROMPT_COMMAND reaches shells that lack the function.
# Here and in the trap, dropping stderr keeps us out of a `set -x` trace.
__snip_hook=__snip_precmd
__snip_prompt_command=$'{\n${__snip_hook-}\n} 2> /dev/null'
PROMPT_COMMAND=$__snip_prompt_command${PROMPT_COMMAND:+$'\n'}${PROMPT_COMMAND-}
