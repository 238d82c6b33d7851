# shellcheck shell=bash disable=SC2034,SC2154
# Starts the reader for an agent's `bash -c`; snipshell/doors/running/agent_shell.py describes the two ways.

# shellcheck source=shellrc/lib/python.sh
. "$__snip_lib/python.sh" || return 0
# With hardly any descriptors, neither the reader nor our redirections would work.
{ { builtin true; } 29< /dev/null; } 2> /dev/null || return 0

# A restart must repeat nothing, and lose no option or argument.
case ${BASH_SOURCE[${#BASH_SOURCE[@]} - 1]} in
  */env.bash | */bash_env.sh) __snip_way=restart ;;
  *) __snip_way=beside ;;
esac
[[ -n ${BASH_ENV-} || $__snip_line != '[ ! -r '*$' # snipshell\n'* ]] || __snip_way=restart # Our line is the script's first.
if [[ $SHELLOPTS != braceexpand:hashall:interactive-comments || ${BASHOPTS-} == *glob:* || ${BASHOPTS-} == *globstar* ||
  $# != 0 || ${0##*/} != bash* || $__snip_line == *'$$'* || $__snip_line == *PPID* ]] || shopt -q login_shell; then
  __snip_way=beside
elif [[ ${BASH_VERSINFO[0]} -lt 5 && $__snip_line == *\$[0-9@*#\{]* ]]; then
  __snip_way=beside # It has not told us its arguments yet.
fi

if [[ $__snip_way == restart ]]; then
  shopt -s execfail
  # shellcheck disable=SC2093
  SNIP_ENTERED=$PPID __snip_line=$__snip_line __snip_ctype=${LC_CTYPE-} \
    exec "$__snip_python" -SI "$__snip_script" --restart "$__snip_agent" "$BASH" "$0" --norc -c
  shopt -u execfail
elif [[ -n $__snip_enveloped || -z $(trap -p EXIT) ]]; then
  {
    __snip_reply=$(__snip_line=$__snip_line __snip_ctype=${LC_CTYPE-} \
      exec "$__snip_python" -SI "$__snip_script" --beside "$__snip_agent" bash "$$" "$PPID" < /dev/null) || __snip_reply=
  } 8>&1
  eval "$__snip_reply"
fi
