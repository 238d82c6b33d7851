# What `shadow.sh` needs from zsh. Sourced under `emulate zsh`, which sticks to these functions.

__snip_source() {
  emulate zsh -o no_aliases -c ". ${(q)__snip_lib}/$1"
}

__snip_exists() {
  whence -p -- $1 > /dev/null
}

__snip_is_defined() {
  typeset -f -- $1 > /dev/null
}

__snip_is_alias() {
  alias -- $1 > /dev/null
}

__snip_is_ours() {
  [[ ${functions[$1]-} == *__snip_call* ]]
}

# An ERR trap must fire once, for the function. Without `return`, zsh 5.9 ignores errexit after it.
__snip_define() {
  eval "function ${(qq)1} { setopt local_traps; trap - ZERR; __snip_call ${(qq)1} \"\$@\"; return }"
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

# For a program that is not there. zsh begins its message with the name of the function that it is in.
__snip_run_missing() (
  function zsh {
    command "$@"
  }
  zsh "$@"
)
