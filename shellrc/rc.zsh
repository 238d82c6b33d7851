# The rc snippet, with SNIP_PYTHON set. Idle unless a harness's mark, SNIP_AGENT or SNIP_ALWAYS is set.

if [[ -n ${__snip_door-}${__snip_session-} ]]; then
  \:
elif [[ -n ${ZSH_EXECUTION_STRING-} || ! -o interactive ]]; then
  \builtin . "${${(%):-%x}:h}/agent.zsh"
else
  __snip_lib=${${(%):-%x}:h}/lib
  \builtin emulate zsh -o no_aliases -c 'builtin . "$__snip_lib/marks.sh"'
  if [[ -n $__snip_agent || ( $__snip_marks != " " && -t 1 ) ]]; then
    \builtin export "SNIP_CLAIM=$__snip_marks"
    __snip_door=rc
    \builtin . "$__snip_lib/source.zsh"
    ! __snip_has_builtins || __snip_source hooks.zsh
    \builtin setopt interactive_comments # Otherwise #nosnip would be an argument.
  fi
fi
