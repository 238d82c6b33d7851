# shellcheck shell=bash
# Our scripts need the real builtins, in bash and zsh. An alias over one is switched off while a script is read
# (`__snip_source`). Text that is parsed later, in `eval` or `$(…)`, puts a backslash before each builtin.
# A function over one cannot be switched off, so snip then stays out of that shell.

__snip_has_builtins() {
  for __snip_name in . : alias break command declare eval exec export local printf read return set shift trap type \
    typeset unset whence; do
    if \builtin typeset -f -- "$__snip_name"; then \builtin return 1; fi
  done > /dev/null 2>&1
}
