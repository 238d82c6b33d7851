name: shellcheck
description: Removes blank lines and wiki links. Every finding stays with its own line of source.
match:
  command: shellcheck
  exclude_args: '^(?:-f|--format|--list-optional)'
variables: {SHELLCHECK_OPTS: '$value'}
streams: [stdout, stderr]
detect:
  - 'In \S+\.(?:sh|bash) line \d+:$'
  - '[ \t]*\^[-^]* SC\d+ \('
last_line: '  https://www\.shellcheck\.net/wiki/SC\d+ -- '
pipeline:
  - {step: remove colours, action: render}
  - step: remove the blank lines between the parts of the report
    action: remove_lines
    pattern: '^$'
    followed_by: '^(?:In .+ line \d+:|Did you mean: ?|For more information:)$'
  - step: remove the links to the wiki
    action: remove_block
    unless_args: '^(?:-W|--wiki-link-count)'
    start: '^For more information:$'
    while: '^  https://www\.shellcheck\.net/wiki/SC\d+ -- '
leaves_alone: [shellcheck -f diff deploy.sh]
tests:
  - name: a finding that repeats keeps each line of source
    source: "captured: shellcheck 0.9.0"
    command: shellcheck deploy.sh
    exit_code: 1
    facts: ["SC2164", "deploy.sh line 2", "deploy.sh line 5", "rm $3"]
    input: "\
      \n\
      In deploy.sh line 2:\n\
      cd $1\n\
      ^---^ SC2164 (warning): Use 'cd ... || exit' or 'cd ... || return' in case cd fails.\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      \n\
      Did you mean: \n\
      cd \"$1\" || exit\n\
      \n\
      \n\
      In deploy.sh line 3:\n\
      cp $2 out/\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      \n\
      Did you mean: \n\
      cp \"$2\" out/\n\
      \n\
      \n\
      In deploy.sh line 4:\n\
      rm $3\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      \n\
      Did you mean: \n\
      rm \"$3\"\n\
      \n\
      \n\
      In deploy.sh line 5:\n\
      echo $4\n\
      \     ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      \n\
      Did you mean: \n\
      echo \"$4\"\n\
      \n\
      For more information:\n\
      \  https://www.shellcheck.net/wiki/SC2164 -- Use 'cd ... || exit' or 'cd ... |...\n\
      \  https://www.shellcheck.net/wiki/SC2086 -- Double quote to prevent globbing ...\n"
    expected: "\
      In deploy.sh line 2:\n\
      cd $1\n\
      ^---^ SC2164 (warning): Use 'cd ... || exit' or 'cd ... || return' in case cd fails.\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      Did you mean: \n\
      cd \"$1\" || exit\n\
      In deploy.sh line 3:\n\
      cp $2 out/\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      Did you mean: \n\
      cp \"$2\" out/\n\
      In deploy.sh line 4:\n\
      rm $3\n\
      \   ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      Did you mean: \n\
      rm \"$3\"\n\
      In deploy.sh line 5:\n\
      echo $4\n\
      \     ^-- SC2086 (info): Double quote to prevent globbing and word splitting.\n\
      Did you mean: \n\
      echo \"$4\"\n"
  - name: a syntax error
    source: "captured: shellcheck 0.9.0"
    command: shellcheck broken.sh
    exit_code: 1
    facts: ["SC1073", "SC1072", "broken.sh line 3"]
    input: |2

      In broken.sh line 2:
      if true; then
      ^-- SC1009 (info): The mentioned syntax error was in this if expression.
               ^-- SC1073 (error): Couldn't parse this then clause. Fix to allow more checks.


      In broken.sh line 3:

      ^-- SC1072 (error): Expected a command. Fix any mentioned problems and try again.

      For more information:
        https://www.shellcheck.net/wiki/SC1072 -- Expected a command. Fix any menti...
        https://www.shellcheck.net/wiki/SC1073 -- Couldn't parse this then clause. ...
        https://www.shellcheck.net/wiki/SC1009 -- The mentioned syntax error was in...
    expected: |
      In broken.sh line 2:
      if true; then
      ^-- SC1009 (info): The mentioned syntax error was in this if expression.
               ^-- SC1073 (error): Couldn't parse this then clause. Fix to allow more checks.
      In broken.sh line 3:

      ^-- SC1072 (error): Expected a command. Fix any mentioned problems and try again.
