# For `zsh -c LINE`, with SNIP_PYTHON set: gives the line a reader if it is an agent's. Otherwise does nothing.
# SNIP_ENTERED names the parent of a shell that a reader has started, and so stops a second turn.

if [[ -z ${__snip_door-} && -n ${SNIP_PYTHON-} && ${SNIP_ENTERED-} != "$PPID" ]]; then
  __snip_lib=${${(%):-%x}:h}/lib
  __snip_line=${ZSH_EXECUTION_STRING-}
  emulate zsh -o no_aliases -c '. "$__snip_lib/marks.sh"'
  if [[ -n $__snip_agent && -n $__snip_line && $- != *[xva]* ]]; then
    __snip_door=agent
    emulate zsh -o no_aliases -c '. "$__snip_lib/plain.sh"'
    __snip_is_plain "$__snip_bare" || . "$__snip_lib/enter.zsh"
  fi
fi
