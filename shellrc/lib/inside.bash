# shellcheck shell=bash disable=SC2154
# For an agent's `bash -c` whose output goes to a reader.

# shellcheck source=shellrc/lib/source.bash
\builtin . "$__snip_lib/source.bash"
__snip_source primitives.bash
__snip_source channel.sh
