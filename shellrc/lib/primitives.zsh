# What `shadow.sh` needs from zsh. Sourced under `emulate zsh`, which sticks to these functions.

__snip_exists() {
  whence -p -- $1 > /dev/null
}

__snip_is_defined() {
  typeset -f -- $1 > /dev/null
}

# Whether the shell, as it is now, runs a function in place of the word as it does a program.
__snip_takes_functions() {
  [[ $- != *x* && $__snip_options != *unusual* ]] && (( ! $+builtins[$1] && ! $reswords[(Ie)$1] ))
}

# Takes a risk and its detail (snipshell/screen/shadowing.py).
__snip_can_bear() {
  case $1 in
    in_zsh) return 1 ;;
    glob) [[ $__snip_options != *nomatch* ]] || { [[ -n $2 ]] && __snip_matches $2 } ;;
    extended_glob) [[ $__snip_options != *nomatch*extended_glob* ]] ;;
    unset_variable) [[ $__snip_options != *nounset* ]] ;;
    assignment) [[ ${parameters[$2]-scalar} == scalar* && ${parameters[$2]-} != *(special|readonly)* ]] ;;
  esac
}

__snip_matches() {
  setopt local_options null_glob
  eval "set -- $1"
  (( $# ))
}

# Sets __snip_values to each watched variable that has a value.
__snip_note_values() {
  local __snip_name
  __snip_values=
  for __snip_name in $__snip_watched; do
    [[ -z ${(P)__snip_name} ]] || __snip_values+=$__snip_name=${(P)__snip_name}$'\036'
  done
}

__snip_is_alias() {
  alias -- $1 > /dev/null
}

__snip_is_ours() {
  [[ ${functions[$1]-} == *__snip_call* ]]
}

# An ERR trap must fire once, for the function. Without `return`, zsh 5.9 ignores errexit after it.
__snip_define() {
  eval "function ${(qq)1} {
    { setopt local_options local_traps no_xtrace no_verbose } 2> /dev/null
    trap - ZERR; __snip_call ${(qq)1} \"\$@\"; return
  }"
}

# Aliases are off in every function here.
__snip_eval() {
  eval $1
}

__snip_called_from_line() {
  local -a __snip_callers=(${funcstack:#\(eval\)})
  (( $#__snip_callers == ${__snip_depth:-0} + 3 ))
}

__snip_identify_stdout() {
  local -A __snip_facts
  zmodload -F zsh/stat b:zstat 2> /dev/null && zstat -H __snip_facts -f 1 &&
    __snip_stdout=$__snip_facts[device]:$__snip_facts[inode]
}

__snip_may_be_replaced() {
  ! __snip_is_defined TRAPEXIT
}

__snip_run() {
  command "$@"
}

# For a program that is not there. zsh begins its message with the name of the function that it is in,
# so that function is named after the place that called ours.
__snip_run_missing() (
  local __snip_place=${funcstack[4]:-zsh} __snip_break=$'\n'
  [[ ! -o interactive ]] || __snip_break= # At a prompt, the message has no line number.
  eval "function ${(qq)__snip_place} { $__snip_break command \"\$@\" }"
  $__snip_place "$@"
)
