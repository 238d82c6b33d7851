# shellcheck shell=bash disable=SC2154
# For bash 3.2: fails if snip's exit trap could change the line's status. Under `set -e` with any exit trap, that bash
# ends with status 0 after an unset variable has stopped it.

__snip_errexit='set [-a-z ]*(-[a-z]*e|errexit)'
__snip_stops='set [-a-z ]*(-[a-z]*u|nounset)|[$][{][A-Za-z0-9_]+:?[?]'
[[ ! ("set -${-//[!eu]/}; $__snip_line" =~ $__snip_errexit && "set -${-//[!eu]/}; $__snip_line" =~ $__snip_stops) ]]
