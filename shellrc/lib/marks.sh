# shellcheck shell=bash disable=SC2034,SC2154
# Is this the outermost shell that runs an agent's command? For bash and zsh, with the script in __snip_line.
# Defines no function, since a harness's snapshot would copy it. Sets:
#   __snip_marks      the harnesses whose marks are set, between spaces
#   __snip_agent      the harness that this shell answers for, `any` for one with no record, or nothing
#   __snip_enveloped  1 if the script is an envelope around the model's line
#   __snip_bare       all of that line, perhaps with its quotes mangled; when in doubt, the whole script

# shellcheck source=shellrc/lib/harnesses.sh
\builtin . "$__snip_lib/harnesses.sh"
[[ ${SNIP_AGENT:-0} == 0 ]] || __snip_marks+="any "
[[ -z ${SNIP_ALWAYS-} || $- != *i* ]] || __snip_marks+="always "

# SNIP_CLAIM lists the marks that an outer shell has answered for. Only a new mark means a new agent.
__snip_agent='' __snip_rest=${__snip_marks# }
while [[ -n $__snip_rest && -z $__snip_agent ]]; do
  [[ ${SNIP_CLAIM-} == *" ${__snip_rest%% *} "* ]] || __snip_agent=${__snip_rest%% *}
  __snip_rest=${__snip_rest#* }
done

# A harness in __snip_wary marks its own helper shells too, so its envelope alone tells.
if [[ -n $__snip_envelope && $__snip_envelope == "$__snip_wary" ]]; then
  __snip_agent=$__snip_envelope
elif [[ -n $__snip_wary && ${SNIP_CLAIM-} != *" $__snip_wary "* && $PPID != "${SNIP_PARENT-}" ]]; then
  __snip_agent=
elif [[ -n $__snip_handover ]]; then
  __snip_agent=
elif [[ -n $__snip_agent || $PPID == "${SNIP_PARENT-}" ]]; then
  __snip_agent=${__snip_envelope:-${__snip_agent:-any}}
fi

__snip_enveloped=${__snip_envelope:+1} __snip_bare=${__snip_line-}
if [[ -n $__snip_agent ]]; then
  \builtin export SNIP_CLAIM="$__snip_marks$__snip_agent " # The innermost comes last.
  \builtin unset SNIP_PARENT
  # Removing a pattern takes bash quadratic time, so only a line that lies within the script's end is taken out.
  if [[ -n $__snip_envelope && $__snip_bare != *"$__snip_opens"*"$__snip_opens"* ]]; then
    __snip_rest=$__snip_bare
    [[ ${#__snip_rest} -le 600 ]] || __snip_rest=${__snip_rest: -600}
    if [[ $__snip_rest == *"$__snip_opens"*"$__snip_closes"* ]]; then
      __snip_bare=${__snip_rest%"$__snip_opens"*}$__snip_opens
      __snip_bare=${__snip_rest:${#__snip_bare}}
      __snip_bare=${__snip_bare%"$__snip_closes"*}
      __snip_bare=${__snip_bare%"$__snip_filler"}
      __snip_bare=${__snip_bare#"$__snip_quote"}
      __snip_bare=${__snip_bare%"$__snip_quote"}
    fi
  fi
fi
