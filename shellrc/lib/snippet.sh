# shellcheck shell=bash disable=SC2154
# With the rc snippet, for bash and zsh. No process is resident, so one is started to screen each line.

__snip_source plain.sh

# Defines the functions for the line in __snip_line.
__snip_prepare() {
  ! __snip_is_plain "$__snip_line" && [[ -x $SNIP_PYTHON && -r $__snip_boot && ${#__snip_line} -le 65536 ]] || return 0
  eval "$(__snip_line=$__snip_line "$SNIP_PYTHON" -SI "$__snip_boot" --screen < /dev/null 2> /dev/null)"
}
