# shellcheck shell=bash
# The rc file of `snip shell`: the user's own, then our hooks.

__snip_session=${SNIP_CHANNEL-} __snip_bash_env=${BASH_ENV-} __snip_zdotdir=${ZDOTDIR-}
unset SNIP_CHANNEL
# shellcheck disable=SC1090
[[ ! -r ~/.bashrc ]] || . ~/.bashrc

# Lines from a pipe: readline takes them a byte at a time, leaving the rest to the commands, but a tab is a tab.
[[ -t 0 ]] || { \set +H && \bind 'set disable-completion on' && \bind 'set enable-bracketed-paste off'; }

__snip_lib=${BASH_SOURCE[0]%/*}/lib
__snip_door=shell
# shellcheck source=shellrc/lib/source.bash
\builtin . "$__snip_lib/source.bash"
if __snip_has_builtins; then
  __snip_source session.sh
  __snip_source hooks.bash
fi
