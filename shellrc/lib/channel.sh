# shellcheck shell=bash disable=SC2154
# How bash and zsh talk to the process that reads their output (snipshell/doors/channel.py).
# It needs __snip_channel and __snip_nonce.

__snip_requests=0

# Sends KIND and fields, and sets __snip_reply to the code to run: none, if nobody answers.
__snip_ask() {
  __snip_reply=
  # The reader may remove the folder as soon as it has the request, so `ready` is opened first.
  [[ ! -p $__snip_channel/request ]] || __snip_exchange "$@" <> "$__snip_channel/ready"
}

__snip_exchange() {
  local __snip_token=${BASHPID-}${ZSH_SUBSHELL-}.$((++__snip_requests)) __snip_kind=$1
  shift
  {
    builtin printf '%s\0' "$__snip_nonce" "$__snip_token" "$__snip_kind" "$PWD" "$@"
    [[ $__snip_kind != history ]] || { HISTTIMEFORMAT='' builtin history 1 || : && builtin printf '\0'; }
    builtin printf '%s\n' "$__snip_nonce"
  } 1<> "$__snip_channel/request"
  [[ $__snip_door != shell ]] || __snip_cue r
  # A second turn, in case the first answer was to a request that Ctrl-C interrupted.
  for __snip_kind in first second; do
    builtin read -r -t "${__snip_patience:-5}" __snip_reply || break
    [[ -f $__snip_channel/reply ]] || break
    IFS= builtin read -r -d '' __snip_reply < "$__snip_channel/reply" || break
    if [[ $__snip_reply == "$__snip_token "* ]]; then
      __snip_reply=${__snip_reply#* }
      return 0
    fi
  done
  __snip_reply=
}

# For a reader beside the shell. The harness looks as soon as the shell has ended, so the reader must be done by then.
__snip_leave() {
  { local __snip_status=$? __snip_patience=60 && set +x; } 2> /dev/null
  [[ ${ZSH_SUBSHELL:-0} == 0 && ${BASHPID:-$$} == "$$" ]] || return 0
  if [[ ! -p $__snip_channel/request ]]; then
    sleep 0.6 # The line has removed the channel. A silence makes the reader show what it holds.
    return 0
  fi
  # A FIFO that is open only for reading ends at once if nobody is left to answer. Opening it so needs a writer.
  exec 9<> "$__snip_channel/ready"
  exec < "$__snip_channel/ready"
  exec 9>&-
  __snip_exchange leave "$__snip_status"
} 2> /dev/null
