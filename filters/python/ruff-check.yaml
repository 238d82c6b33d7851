name: ruff-check
description: Removes source excerpts, and shows each message once for a file, with its places. Syntax errors keep their excerpt.
match:
  command: ruff
  subcommand: check
  exclude_flags: [--diff, --show-, --statistics, --watch, --output-format=full]
  exclude_args: '^(?:full|-w|-)$'
variables: {RUFF_OUTPUT_FORMAT: '--output-format=$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  rule: '[A-Z]+\d{3,4} .*'
  place: '.+:\d+:\d+'
  excerpt: '[ \d]*(?:\|.*|:::.*|\.\.\.)'
  preview: '[ \d]+[|+-].*|-+'
detect:
  - '(?:[ABCDEFINSTW]|ANN|PL[CERW]|RUF|SIM|UP)\d{3,4} (?:\[\*\] |[A-Z`])'
  - ' +--> \S+\.(?:pyi?|ipynb):'
last_line: 'Found \d+ errors?(?: \(.*\))?\.$|\[\*\] \d+ fixable |No fixes available |All checks passed!'
pipeline:
  - action: render
  - step: a finding takes the concise form, and keeps its help
    action: replace_text
    lossy: true
    lines:
      - '((?&rule))'
      - ' *--> ((?&place))'
      - any: '(?&excerpt)'
      - optional: '(help: .*)(?:\n(?&preview))*'
      - optional: '(note: .*)'
      - ''
    replacement: "$2: $1\n$3\n$4"
  - step: the same for the layout before ruff 0.12.9
    action: replace_text
    lossy: true
    lines: ['((?&place): (?&rule))', some: '[ \d]+\|.*', optional: ' += (help: .*)', '']
    replacement: "$1\n$2"
  - step: blank lines, and help that only repeats its finding
    action: remove_lines
    lossy: true
    pattern: '^$|^help: Remove (?:unused import|assignment to unused variable)\b'
    preceded_by: '^(?&place): (?&rule)|^help: |^note: '
  - action: include
    name: flake8
leaves_alone: ['ruff check --diff .', 'ruff check --output-format full', 'ruff check --output-format=json', 'ruff rule F401']
tests:
  - name: findings
    source: 'captured: ruff 0.17.8'
    command: ruff check --select F app
    exit_code: 1
    facts: ['F401', 'app/a.py:1:8', 'app/b.py:1:8', 'heigth', 'app/c.py:3:14']
    input: |
      F401 [*] `os` imported but unused
       --> app/a.py:1:8
        |
      1 | import os
        |        ^^
      help: Remove unused import: `os`
        |
        - import os
      1 |
        |

      F401 [*] `os` imported but unused
       --> app/b.py:1:8
        |
      1 | import os
        |        ^^
      help: Remove unused import: `os`
        |
        - import os
      1 |
        |

      F401 [*] `sys` imported but unused
       --> app/c.py:1:8
        |
      1 | import sys
        |        ^^^
      2 | def area(w):
      3 |     return w*heigth
        |
      help: Remove unused import: `sys`
        |
        - import sys
      1 | def area(w):
        |

      F821 Undefined name `heigth`
       --> app/c.py:3:14
        |
      1 | import sys
      2 | def area(w):
      3 |     return w*heigth
        |              ^^^^^^

      Found 4 errors.
      [*] 3 fixable with `--fix`.
    expected: |
      app/a.py:1:8: F401 [*] `os` imported but unused
      app/b.py:1:8: F401 [*] `os` imported but unused
      app/c.py:1:8: F401 [*] `sys` imported but unused
      app/c.py:3:14: F821 Undefined name `heigth`
      Found 4 errors.
      [*] 3 fixable with `--fix`.
  - name: findings on a terminal
    source: 'captured: ruff 0.17.8'
    command: ruff check --select F app/c.py
    terminal: true
    exit_code: 1
    facts: ['F821', 'app/c.py:3:14']
    input: "\u001b[1m\u001b[91mF401\u001b[0m [\u001b[1m\u001b[96m*\u001b[0m]\u001b[1m `sys` imported but unused\u001b[0m\n\
      \ \u001b[1m\u001b[94m--> \u001b[0mapp/c.py:1:8\n\
      \  \u001b[1m\u001b[94m|\u001b[0m\n\
      \u001b[1m\u001b[94m1\u001b[0m \u001b[1m\u001b[94m|\u001b[0m import sys\n\
      \  \u001b[1m\u001b[94m|\u001b[0m        \u001b[1m\u001b[91m^^^\u001b[0m\n\
      \u001b[1m\u001b[94m2\u001b[0m \u001b[1m\u001b[94m|\u001b[0m def area(w):\n\
      \u001b[1m\u001b[94m3\u001b[0m \u001b[1m\u001b[94m|\u001b[0m     return w*heigth\n\
      \  \u001b[1m\u001b[94m|\u001b[0m\n\
      \u001b[1m\u001b[96mhelp\u001b[0m\u001b[1m: Remove unused import: `sys`\u001b[0m\n\
      \u001b[1m\u001b[94m \u001b[0m \u001b[1m\u001b[94m|\u001b[0m\n\
      \u001b[1m\u001b[94m \u001b[0m \u001b[1m\u001b[31m-\u001b[0m \u001b[31mimport sys\n\
      \u001b[0m\u001b[1m\u001b[94m1\u001b[0m \u001b[1m\u001b[94m|\u001b[0m def area(w):\n\
      \u001b[1m\u001b[94m \u001b[0m \u001b[1m\u001b[94m|\u001b[0m\n\
      \n\
      \u001b[1m\u001b[91mF821\u001b[0m\u001b[1m Undefined name `heigth`\u001b[0m\n\
      \ \u001b[1m\u001b[94m--> \u001b[0mapp/c.py:3:14\n\
      \  \u001b[1m\u001b[94m|\u001b[0m\n\
      \u001b[1m\u001b[94m1\u001b[0m \u001b[1m\u001b[94m|\u001b[0m import sys\n\
      \u001b[1m\u001b[94m2\u001b[0m \u001b[1m\u001b[94m|\u001b[0m def area(w):\n\
      \u001b[1m\u001b[94m3\u001b[0m \u001b[1m\u001b[94m|\u001b[0m     return w*heigth\n\
      \  \u001b[1m\u001b[94m|\u001b[0m              \u001b[1m\u001b[91m^^^^^^\u001b[0m\n\
      \n\
      Found 2 errors.\n\
      [\u001b[36m*\u001b[0m] 1 fixable with `--fix`.\n"
    expected: |
      app/c.py:1:8: F401 [*] `sys` imported but unused
      app/c.py:3:14: F821 Undefined name `heigth`
      Found 2 errors.
      [*] 1 fixable with `--fix`.
  - name: the concise format
    source: 'captured: ruff 0.17.8'
    command: ruff check --select F --output-format concise app
    exit_code: 1
    facts: ['app/b.py:1:8', 'F821']
    input: |
      app/a.py:1:8: F401 [*] `os` imported but unused
      app/b.py:1:8: F401 [*] `os` imported but unused
      app/c.py:1:8: F401 [*] `sys` imported but unused
      app/c.py:3:14: F821 Undefined name `heigth`
      Found 4 errors.
      [*] 3 fixable with `--fix`.
    expected: |
      app/a.py:1:8: F401 [*] `os` imported but unused
      app/b.py:1:8: F401 [*] `os` imported but unused
      app/c.py:1:8: F401 [*] `sys` imported but unused
      app/c.py:3:14: F821 Undefined name `heigth`
      Found 4 errors.
      [*] 3 fixable with `--fix`.
  - name: a syntax error keeps its excerpt
    source: 'captured: ruff 0.17.8'
    command: ruff check broken.py
    exit_code: 1
    facts: ['broken.py:1:7', 'def f(:']
    input: |
      invalid-syntax: Expected a parameter or the end of the parameter list
       --> broken.py:1:7
        |
      1 | def f(:
        |       ^

      invalid-syntax: unexpected EOF while parsing
       --> broken.py:1:9
        |
      1 | def f(:
        |        ^

      Found 2 errors.
    unchanged: true
  - name: a clean run
    source: 'captured: ruff 0.17.8'
    command: ruff check ok.py
    input: |
      All checks passed!
    unchanged: true
  - name: a bad option passes through
    source: 'captured: ruff 0.17.8'
    command: ruff check --select NOPE
    exit_code: 2
    facts: ['NOPE']
    input: |
      ruff failed
        Cause: Unknown rule selector `NOPE` in `select` from the CLI
    unchanged: true
  - name: the older layout
    source: 'captured: ruff 0.8.0'
    command: ruff check --select F app
    exit_code: 1
    facts: ['app/b.py:1:8', 'F401']
    input: |
      app/a.py:1:8: F401 [*] `os` imported but unused
        |
      1 | import os
        |        ^^ F401
        |
        = help: Remove unused import: `os`

      app/b.py:1:8: F401 [*] `os` imported but unused
        |
      1 | import os
        |        ^^ F401
        |
        = help: Remove unused import: `os`

      Found 2 errors.
      [*] 2 fixable with the `--fix` option.
    expected: |
      app/a.py:1:8: F401 [*] `os` imported but unused
      app/b.py:1:8: F401 [*] `os` imported but unused
      Found 2 errors.
      [*] 2 fixable with the `--fix` option.
  - name: unfamiliar output passes through
    source: written
    command: ruff check
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
