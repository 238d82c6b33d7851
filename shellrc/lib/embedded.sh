# shellcheck shell=bash
# A harness may define grep and find as functions that run its own search programs. Such a function stays what runs,
# under another name.

__snip_wrap_embedded() {
  local __snip_definition
  __snip_definition=$(\typeset -f -- "$1")
  [[ $__snip_definition == "$1 ()"*"exec -a "* && $__snip_definition == *ARGV0=* ]] || return 0
  __snip_eval "__snip_embedded_$__snip_definition" && __snip_define "$1"
}

__snip_run_embedded() {
  "__snip_embedded_$1" "${@:2}"
}
