# For an agent's `zsh -c` whose output goes to a reader.

\builtin . "$__snip_lib/source.zsh"
__snip_note_options
__snip_source primitives.zsh
__snip_source channel.sh
