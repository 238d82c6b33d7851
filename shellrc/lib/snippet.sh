# shellcheck shell=bash disable=SC2154
# With the rc snippet, for bash and zsh. No process is resident, so one is started to screen each line.

__snip_source plain.sh

# Defines the functions for the line in __snip_line.
__snip_prepare() {
  ! __snip_is_plain "$__snip_line" && [[ ${#__snip_line} -le 65536 ]] && __snip_finds_python || return 0
  eval "$(__snip_line=$__snip_line "$__snip_python" -SI "$__snip_script" --screen < /dev/null 2> /dev/null)"
}
