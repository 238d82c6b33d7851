# Reads our scripts without the user's aliases and options; see builtins.sh. `emulate` sticks to their functions.

__snip_source() {
  \builtin emulate zsh -o no_aliases -c "builtin . \"\$__snip_lib/$1\""
}

# Our functions cannot see the user's options, so this one, which can, notes those that matter.
__snip_note_options() {
  { \builtin setopt local_options no_xtrace no_all_export no_warn_create_global no_warn_nested_var } 2> /dev/null
  __snip_options=' '
  [[ -o no_nomatch || -o null_glob || -o no_glob ]] || __snip_options+='nomatch '
  [[ ! -o extended_glob ]] || __snip_options+='extended_glob '
  [[ -o unset ]] || __snip_options+='nounset '
  [[ ! -o glob_subst && ! -o csh_null_glob && ! -o posix_builtins && ! -o print_exit_value && ! -o err_return ]] ||
    __snip_options+='unusual '
}

__snip_source builtins.sh
