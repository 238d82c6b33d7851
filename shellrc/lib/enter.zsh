# Starts the reader for an agent's `zsh -c`; snipshell/doors/running/agent_shell.py describes the two ways.

. "$__snip_lib/python.sh" || return 0
# With hardly any descriptors, neither the reader nor our redirections would work.
case $(builtin ulimit -n) in ? | [12]?) return 0 ;; esac

# A restart must repeat nothing, and lose no option or argument.
if [[ ( $ZSH_EVAL_CONTEXT == file* || $__snip_line == '[ ! -r '*$' # snipshell\n'* ) && $- == 569X && ! -o pipefail &&
  $# == 0 && ${ZSH_ARGZERO-} == *zsh* && $__snip_line != *'$$'* && $__snip_line != *PPID* ]] &&
  whence -p -- "$ZSH_ARGZERO" > /dev/null; then
  export SNIP_ENTERED=$PPID __snip_line __snip_ctype=${LC_CTYPE-}
  exec "$__snip_python" -SI "$__snip_script" --restart "$__snip_agent" "$ZSH_ARGZERO" "$ZSH_ARGZERO" -c
fi
{
  __snip_reply=$(__snip_line=$__snip_line __snip_ctype=${LC_CTYPE-} \
    "$__snip_python" -SI "$__snip_script" --beside "$__snip_agent" zsh "$$" "$PPID" < /dev/null) || __snip_reply=
} 8>&1
eval "$__snip_reply"
