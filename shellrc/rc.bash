# shellcheck shell=bash disable=SC2154
# The rc snippet, with SNIP_PYTHON set. Idle unless a harness's mark, SNIP_AGENT or SNIP_ALWAYS is set.

if [[ -n ${__snip_door-}${__snip_session-} ]]; then
  \:
elif [[ -n ${BASH_EXECUTION_STRING-} || $- != *i* ]]; then
  # shellcheck source=shellrc/agent.bash
  \builtin . "${BASH_SOURCE[0]%/*}/agent.bash"
else
  __snip_lib=${BASH_SOURCE[0]%/*}/lib
  # shellcheck source=shellrc/lib/marks.sh
  \builtin . "$__snip_lib/marks.sh"
  if [[ -n $__snip_agent || ($__snip_marks != " " && -t 1) ]]; then
    \builtin export "SNIP_CLAIM=$__snip_marks"
    __snip_door=rc
    # shellcheck source=shellrc/lib/source.bash
    \builtin . "$__snip_lib/source.bash"
    ! __snip_has_builtins || __snip_source hooks.bash
  fi
fi
