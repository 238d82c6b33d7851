# shellcheck shell=bash disable=SC1091,SC2154
# For `bash -c LINE`, with SNIP_PYTHON set: gives the line a reader if it is an agent's. Otherwise does nothing.
# SNIP_ENTERED names the parent of a shell that a reader has started, and so stops a second turn.

if [[ -z ${__snip_door-} && -n ${SNIP_PYTHON-} && ${SNIP_ENTERED-} != "$PPID" ]]; then
  __snip_lib=${BASH_SOURCE[0]%/*}/lib
  __snip_line=${BASH_EXECUTION_STRING-}
  # shellcheck source=shellrc/lib/marks.sh
  \builtin . "$__snip_lib/marks.sh"
  if [[ -n $__snip_agent && -n $__snip_line && $- != *[xvak]* ]]; then
    __snip_door=agent
    # shellcheck source=shellrc/lib/plain.sh
    \builtin . "$__snip_lib/plain.sh"
    # shellcheck source=shellrc/lib/source.bash
    if ! __snip_is_plain "$__snip_bare" &&
      { [[ ${BASH_VERSINFO[0]} != 3 ]] || \builtin . "$__snip_lib/old_bash.bash"; } &&
      \builtin . "$__snip_lib/source.bash" && __snip_has_builtins; then
      __snip_aliases_off # Not by `__snip_source`, since enter.bash must see the shell's own arguments.
      # shellcheck source=shellrc/lib/enter.bash
      \. "$__snip_lib/enter.bash"
      __snip_aliases_back
    fi
  fi
fi
