# Sourced before the first prompt of `snip shell`, when the user's own files have run.

__snip_lib=${__snip_zdotdir:h}/lib
__snip_door=shell
emulate zsh -o no_aliases -c '. "$__snip_lib/session.sh"'
. "$__snip_lib/hooks.zsh"
