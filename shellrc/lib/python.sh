# shellcheck shell=bash disable=SC2034,SC2154
# Sets the variables for `"$__snip_python" -SI "$__snip_script" ARGS`. Fails if snip cannot be started that way.

__snip_boot=${__snip_lib%/*/*}/boot.py
[[ -r $__snip_boot ]] || __snip_boot=${__snip_lib%/*/*}/snipshell/boot.py # In a checkout.
# Through these links, Python runs under the name snip (snipshell/doors/own_name.py).
__snip_python=${XDG_CACHE_HOME:-${HOME-}/.cache}/snip/bin/${#__snip_boot}/snip
__snip_script=${__snip_python%/*}/boot.py
if ! [[ $__snip_python -ef $SNIP_PYTHON && $__snip_script -ef $__snip_boot ]]; then
  __snip_python=$SNIP_PYTHON __snip_script=$__snip_boot
fi
[[ -x $SNIP_PYTHON && -r $__snip_boot ]]
