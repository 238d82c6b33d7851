# shellcheck shell=bash disable=SC2034
# Generated from snipshell/agents/harnesses/ by `python -m scripts.harnesses`. See marks.sh.

__snip_marks=' '
[[ -z ${CLAUDECODE-} ]] || __snip_marks+='claude '
[[ -z ${CODEX_TOOL_CALL_ID-} ]] || __snip_marks+='codex '
[[ -z ${COPILOT_AGENT_SESSION_ID-} && -z ${COPILOT_AGENT-} ]] || __snip_marks+='copilot '
[[ -z ${GEMINI_CLI-} ]] || __snip_marks+='gemini '
[[ -z ${KILO-} ]] || __snip_marks+='kilocode '
[[ -z ${OPENCODE-} ]] || __snip_marks+='opencode '
[[ -z ${PI_CODING_AGENT-} ]] || __snip_marks+='pi '
[[ ${OR_APP_NAME-} != Aider ]] || __snip_marks+='aider '
[[ -z ${ANTIGRAVITY_AGENT-} ]] || __snip_marks+='antigravity '
[[ -z ${CLINE_ACTIVE-} ]] || __snip_marks+='cline '
[[ -z ${CURSOR_AGENT-} ]] || __snip_marks+='cursor '
[[ -z ${ROO_ACTIVE-} ]] || __snip_marks+='roo '
[[ -z ${WINDSURF_CASCADE_TERMINAL-} ]] || __snip_marks+='windsurf '

__snip_envelope='' __snip_opens='' __snip_closes='' __snip_filler='' __snip_quote=''
if [[ -z $__snip_envelope && $__snip_marks == *' claude '* && (${__snip_line-} == *'pwd -P >|'*-cwd || ${__snip_line-} == *'pwd -P >|'*/cwd-????) ]]; then
  __snip_envelope=claude __snip_opens='&& eval ' __snip_closes=' && pwd -P >|' __snip_filler=' < /dev/null' __snip_quote=$'\''
fi
if [[ -z $__snip_envelope && $__snip_marks == *' gemini '* && (${__snip_line-} == 'shopt -u'*_bgpids_file=*$' EXIT\n'*) ]]; then
  __snip_envelope=gemini __snip_opens=$' EXIT\n' __snip_closes=$'\n)'
fi
if [[ -z $__snip_envelope && $__snip_marks == *' pi '* && (${__snip_line-} == *'[ ! -r '*$' # snipshell\n'*) ]]; then
  __snip_envelope=pi __snip_opens=$' # snipshell\n'
fi

__snip_wary='' __snip_handover=''
if [[ $__snip_marks == *' claude '* ]]; then __snip_wary=claude; fi
if [[ ${__snip_line-} == *__CODEX_SNAPSHOT_* ]]; then __snip_handover=1; fi
