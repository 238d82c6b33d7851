# The rc snippet, with SNIP_PYTHON set. Idle unless a harness's mark, SNIP_AGENT or SNIP_ALWAYS is set.

if [[ -n ${__snip_door-}${__snip_session-} ]]; then
  :
elif [[ -n ${ZSH_EXECUTION_STRING-} || ! -o interactive ]]; then
  . "${${(%):-%x}:h}/agent.zsh"
else
  __snip_lib=${${(%):-%x}:h}/lib
  emulate zsh -o no_aliases -c '. "$__snip_lib/marks.sh"'
  if [[ -n $__snip_agent || ( $__snip_marks != " " && -t 1 ) ]]; then
    export SNIP_CLAIM=$__snip_marks
    __snip_door=rc
    . "$__snip_lib/hooks.zsh"
  fi
fi
