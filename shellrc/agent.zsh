# For `zsh -c LINE`, with SNIP_PYTHON set: gives the line a reader if it is an agent's. Otherwise does nothing.
# SNIP_ENTERED names the parent of a shell that a reader has started, and so stops a second turn.

if [[ -z ${__snip_door-} && -n ${SNIP_PYTHON-} && ${SNIP_ENTERED-} != "$PPID" ]]; then
  __snip_lib=${${(%):-%x}:h}/lib
  __snip_line=${ZSH_EXECUTION_STRING-}
  \builtin emulate zsh -o no_aliases -c 'builtin . "$__snip_lib/marks.sh"'
  if [[ -n $__snip_agent && -n $__snip_line && $- != *[xva]* ]]; then
    __snip_door=agent
    \builtin emulate zsh -o no_aliases -c 'builtin . "$__snip_lib/plain.sh"'
    if ! __snip_is_plain "$__snip_bare" && \builtin . "$__snip_lib/source.zsh" && __snip_has_builtins; then
      # Not by `__snip_source`, since enter.zsh must see the shell's own arguments and options.
      [[ -o aliases ]] && __snip_had_aliases=1 || __snip_had_aliases=
      \builtin unsetopt aliases
      \. "$__snip_lib/enter.zsh"
      [[ -z $__snip_had_aliases ]] || \builtin setopt aliases
    fi
  fi
fi
