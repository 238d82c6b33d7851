# Sees each line typed into zsh before it runs. Dropping stderr keeps the hooks out of a `set -x` trace.

__snip_source primitives.zsh
__snip_source shadow.sh
[[ $__snip_door == shell ]] || __snip_source snippet.sh

__snip_preexec() {
  { local tracing=${-//[^x]}; setopt local_options no_xtrace } 2> /dev/null
  __snip_unshadow
  __snip_line=
  [[ -z $tracing ]] || return 0
  if [[ $__snip_door == shell ]]; then
    __snip_ask line "$1"
    eval "$__snip_reply"
  else
    __snip_line=$1
    __snip_prepare
  fi
  return 0
}

__snip_precmd() {
  { local last=$?; setopt local_options no_xtrace } 2> /dev/null
  [[ $__snip_door != shell ]] || __snip_end_line "p;$last"
  __snip_unshadow
  return 0
}

precmd_functions=(__snip_precmd $precmd_functions)
preexec_functions+=(__snip_note_options __snip_preexec)
