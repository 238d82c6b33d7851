# For an agent's `zsh -c` whose output goes to a reader.

emulate zsh -o no_aliases -c '. "$__snip_lib/primitives.zsh"; . "$__snip_lib/channel.sh"'
