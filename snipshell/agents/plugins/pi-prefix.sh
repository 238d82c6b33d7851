# shellcheck shell=bash
# Starts Pi's shell again, with snip's line between the project's prefix and the command. See pi-prefix.js.
__snip_prefix=${SNIP_PI_PREFIX-} __snip_script=${BASH_EXECUTION_STRING-}
if [ -n "${SNIP_PI_BASH_ENV-}" ]; then BASH_ENV=$SNIP_PI_BASH_ENV; else unset BASH_ENV; fi
unset SNIP_PI_PREFIX SNIP_PI_BASH_ENV
if [[ -n $__snip_script && $__snip_script == "$__snip_prefix"* ]]; then
  exec -a "$0" "$BASH" -c "$__snip_prefix"__LINE__$'\n'"${__snip_script:${#__snip_prefix}}"
fi
unset __snip_prefix __snip_script
# shellcheck source=/dev/null
if [ -f "${BASH_ENV-}" ]; then . "$BASH_ENV"; fi
