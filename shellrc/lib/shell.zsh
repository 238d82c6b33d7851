# Sourced before the first prompt of `snip shell`, when the user's own files have run.

__snip_lib=${__snip_zdotdir:h}/lib
__snip_door=shell
\builtin . "$__snip_lib/source.zsh"
if __snip_has_builtins; then
  __snip_source session.sh
  __snip_source hooks.zsh
  \builtin setopt interactive_comments # Otherwise #nosnip would be an argument.
fi
