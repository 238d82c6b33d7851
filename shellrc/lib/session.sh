# shellcheck shell=bash disable=SC2154
# Inside `snip shell`, for bash and zsh: talks to the session (snipshell/doors/typed/session.py).

__snip_nonce=${__snip_session%%:*}
__snip_channel=${__snip_session#*:}
__snip_undo=

# Agents started at this prompt load our files, which load the ones that the user's rc has chosen.
[[ ${BASH_ENV-} == "$__snip_bash_env" ]] || export SNIP_OWN_BASH_ENV=${BASH_ENV-}
[[ ${ZDOTDIR-} == "$__snip_zdotdir" ]] || export SNIP_OWN_ZDOTDIR=${ZDOTDIR-}
export BASH_ENV=$__snip_bash_env ZDOTDIR=$__snip_zdotdir
# Marks that are set already belong to whoever types here, not to an agent started later.
# shellcheck source=shellrc/lib/marks.sh
. "$__snip_lib/marks.sh"
export SNIP_CLAIM=$__snip_marks
# shellcheck source=shellrc/lib/channel.sh
. "$__snip_lib/channel.sh"

# Cues travel with the output, so the session knows exactly which bytes came before.
__snip_cue() {
  { printf '\033]7770;%s;%s\007' "$__snip_nonce" "$1" >| /dev/tty; } 2> /dev/null || :
}

# Has the session capture the whole line, which then needs no function. An alias or a function could hide
# anything, so each WORD must be a plain program.
__snip_capture_line() {
  local __snip_word
  for __snip_word in "$@"; do
    ! __snip_is_alias "$__snip_word" && ! __snip_is_defined "$__snip_word" || return
  done
  __snip_identify_stdout && [[ $__snip_stdout == "$__snip_agents_stdout" ]] && __snip_cue c
}

# Exports each NAME=VALUE until `__snip_end_line`.
__snip_export() {
  local __snip_setting __snip_name
  for __snip_setting in "$@"; do
    __snip_name=${__snip_setting%%=*}
    if eval "[[ -n \${$__snip_name+set} ]] && __snip_was_$__snip_name=\$$__snip_name"; then
      __snip_undo+="$__snip_name=\$__snip_was_$__snip_name;"
    else
      __snip_undo+="\\unset $__snip_name;"
    fi
    export "${__snip_setting?}"
  done
}

# Takes the cue that ends the line.
__snip_end_line() {
  [[ -z $1 ]] || __snip_cue "$1"
  eval "$__snip_undo"
  __snip_undo=
}
