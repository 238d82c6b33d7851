# shellcheck shell=bash disable=SC2154
# For an agent's `bash -c` whose output goes to a reader.

# shellcheck source=shellrc/lib/primitives.bash
. "$__snip_lib/primitives.bash"
__snip_source channel.sh
