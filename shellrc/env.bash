# shellcheck shell=bash
# BASH_ENV inside `snip shell`. Ours comes first, since it may start the shell again, and then the user's own.

if [[ -z ${__snip_env_loaded-} ]]; then
  __snip_env_loaded=1
  # shellcheck source=shellrc/agent.bash
  . "${BASH_SOURCE[0]%/*}/agent.bash"
  __snip_own=${SNIP_OWN_BASH_ENV-}
  eval "__snip_own=\"${__snip_own//\"/\\\"}\"" # bash expands the value of BASH_ENV.
  [[ $__snip_own != \~/* ]] || __snip_own=$HOME${__snip_own#?}
  # shellcheck disable=SC1090
  [[ ! -f $__snip_own ]] || . "$__snip_own"
fi
