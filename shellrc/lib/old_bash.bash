# shellcheck shell=bash disable=SC2154
# For bash 3.2: fails where snip would change what the line does.

# With hardly any descriptors, this bash cannot undo a redirection, so our first one would swallow the line's output.
case $(\builtin ulimit -n) in ? | [12]?) \builtin return 1 ;; esac

# Under `set -e` with any exit trap, it ends with status 0 after an unset variable has stopped it.
__snip_errexit='set [-a-z ]*(-[a-z]*e|errexit)'
__snip_stops='set [-a-z ]*(-[a-z]*u|nounset)|[$][{][A-Za-z0-9_]+:?[?]'
[[ ! ("set -${-//[!eu]/}; $__snip_line" =~ $__snip_errexit && "set -${-//[!eu]/}; $__snip_line" =~ $__snip_stops) ]]
