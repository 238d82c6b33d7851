# shellcheck shell=bash
# The one thing that a shell decides alone: a plain file read or builtin starts no Python. For bash and zsh.
# It runs before builtins.sh has looked at the shell, so it gets past aliases and functions by itself.

__snip_is_plain() {
  \builtin local __snip_word __snip_file __snip_text "__snip_folder=${PWD-}"
  [[ ${#1} -le 4096 && $1 != *[\;\&\|\<\>\(\`$'\n']* ]] || \return
  __snip_word=${1%% *}
  case $__snip_word in
    cd | echo | printf | pwd | export | unset | true | false | type | kill | jobs | fg | bg | exit) \return 0 ;;
    cat | head | tail | sed | nl) ;;
    *) \return 1 ;;
  esac

  # The user may have a filter for it: in a project, in a folder that the config names, or in the usual one.
  while [[ $__snip_folder == */* ]]; do
    [[ ! -d $__snip_folder/.snip/filters && ! -f $__snip_folder/.snip/config.toml ]] || \return
    __snip_folder=${__snip_folder%/*}
  done
  __snip_file=${SNIP_CONFIG:-${HOME-}/.config/snip/config.toml}
  ! __snip_mentions "$__snip_file" dir || \return
  [[ -z ${ZSH_VERSION-} ]] || \builtin setopt local_options null_glob
  __snip_folder=${HOME-}/.config/snip/filters
  [[ -d $__snip_folder ]] || \return 0
  [[ -n ${ZSH_VERSION-} ]] || ! \builtin shopt -q failglob || \return
  for __snip_file in "$__snip_folder"/*; do
    ! __snip_mentions "$__snip_file" "$__snip_word" || \return
  done
}

__snip_mentions() {
  [[ -f $1 && -r $1 ]] || \return
  IFS= \builtin read -r -d '' __snip_text < "$1" || \:
  [[ " $__snip_text " == *[!A-Za-z0-9_-]"$2"[!A-Za-z0-9_-]* ]]
}
