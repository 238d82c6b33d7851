# shellcheck shell=bash disable=SC1090,SC2154
# Reads our scripts without the user's aliases; see builtins.sh.

# shellcheck source=shellrc/lib/builtins.sh
\builtin . "$__snip_lib/builtins.sh"

__snip_aliases_off() {
  __snip_had_aliases=
  if \builtin shopt -q expand_aliases; then \builtin shopt -u expand_aliases && __snip_had_aliases=1; fi
}

__snip_aliases_back() {
  if [[ -n $__snip_had_aliases ]]; then \builtin shopt -s expand_aliases; fi
}

__snip_source() {
  \builtin local __snip_had_aliases
  __snip_aliases_off
  \builtin . "$__snip_lib/$1"
  __snip_aliases_back
}
