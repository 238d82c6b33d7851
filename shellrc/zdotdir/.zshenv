# ZDOTDIR inside `snip shell`. Hands start-up back to the user's own files at once.

__snip_zdotdir=${${(%):-%x}:h}
if [[ -n ${SNIP_OWN_ZDOTDIR-} ]]; then ZDOTDIR=$SNIP_OWN_ZDOTDIR; else unset ZDOTDIR; fi
if [[ -n ${SNIP_CHANNEL-} && -o interactive ]]; then
  __snip_session=$SNIP_CHANNEL __snip_bash_env=${BASH_ENV-}
  unset SNIP_CHANNEL
else
  . "${__snip_zdotdir:h}/agent.zsh" # Before the user's own, since it may start the shell again.
fi
[[ ! -r ${ZDOTDIR-$HOME}/.zshenv ]] || . "${ZDOTDIR-$HOME}/.zshenv"

if [[ -n ${__snip_session-} ]]; then
  # After .zshrc. Unlike a precmd hook, this survives an rc file that resets the hooks.
  zmodload zsh/sched && sched +0 '. "${__snip_zdotdir:h}/lib/shell.zsh"'
else
  # No other start-up file follows, and this may be the script that starts an agent.
  [[ -o interactive || -o login || -n ${__snip_door-} ]] || export ZDOTDIR=$__snip_zdotdir
fi
