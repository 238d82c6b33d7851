name: pip-list
description: Removes the padding of the table. Every package and column stays.
match:
  command: pip
  subcommand: list
  # With -v, a cell in the middle of a row may be empty.
  exclude_args: '^-v|^--verbose$|^--format'
variables: {PIP_VERBOSE: --verbose, PIP_FORMAT: '--format=$value'}
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: render
  - step: the rule under the titles
    action: remove_lines
    pattern: '^-{7,}(?: -{4,})+$'
  - step: the padding of each column; a path in the last one stays exact
    action: steps
    pipeline:
      - {action: replace, pattern: '^([\w.-]+) +(\d|Version)', replacement: '$1 $2'}
      - {action: replace, pattern: '^([\w.-]+ (?:\d\S*|Version)) +', replacement: '$1 '}
      - {action: replace, pattern: '^([\w.-]+ \d\S* \d\S*|Package Version Latest) +', replacement: '$1 '}
leaves_alone: ['pip list -v', 'pip list --format freeze', 'pip freeze']
tests:
  - name: a window of the list
    source: 'captured: pip 23.2.1'
    command: 'pip list | head -6'
    input: |
      Package                       Version
      ----------------------------- ----------------
      alabaster                     1.0.0
      anyio                         4.16.0
      argcomplete                   3.9.3
      asgiref                       3.14.0
    expected: |
      Package Version
      alabaster 1.0.0
      anyio 4.16.0
      argcomplete 3.9.3
      asgiref 3.14.0
  - name: a path stays exact
    source: written
    command: 'pip list'
    input: |
      Package Version Editable project location
      ------- ------- -------------------------
      pip     23.2.1
      shop    1.0     /home/dev/my  2 shops
    expected: |
      Package Version Editable project location
      pip 23.2.1
      shop 1.0 /home/dev/my  2 shops
