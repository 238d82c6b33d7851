# shellcheck shell=bash disable=SC2154
# Sets __snip_boot, for `"$SNIP_PYTHON" -SI "$__snip_boot" ARGS`. Fails if snip cannot be started that way.

__snip_boot=${__snip_lib%/*/*}/boot.py
[[ -r $__snip_boot ]] || __snip_boot=${__snip_lib%/*/*}/snipshell/boot.py # In a checkout.
[[ -x $SNIP_PYTHON && -r $__snip_boot ]]
