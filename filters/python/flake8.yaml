name: flake8
description: Shows each message once for a file, with its places.
match:
  command: [flake8, pycodestyle]
  exclude_flags: [--show-source, --show-pep8, --format]
  # From show-source in the config.
  exclude_output: '^[ \t]*\^$'
streams: [stdout, stderr]
lossless: true
patterns:
  finding: '\S.*:\d+:\d+: [A-Z]+\d{3,4} '
detect: '\S+\.pyi?:\d+:\d+: [A-Z]+\d{3,4} '
pipeline:
  - action: render
  # ruff's findings come here too, with their help.
  - step: within a run of findings
    action: section
    start: '^(?&finding)'
    while: '^(?&finding)|^help: |^note: |^ '
    pipeline:
      - step: show a message once for each file
        action: fold_places
        lossy: true
        lines: ['(?P<place>(?P<text>\S.*?):\d+:\d+): (?P<text2>[A-Z]+\d{3,4} .*(?:\n(?:help|note): .*)*)']
        not_followed_by: '^(?: |help: |note: )'
leaves_alone: ['flake8 --show-source']
tests:
  - name: messages
    source: 'captured: flake8 7.5.0'
    command: flake8 app
    exit_code: 1
    facts: ['app/b.py:1:1', 'F821']
    input: |
      app/a.py:1:1: F401 'os' imported but unused
      app/b.py:1:1: F401 'os' imported but unused
      app/c.py:1:1: F401 'sys' imported but unused
      app/c.py:2:1: E302 expected 2 blank lines, found 0
      app/c.py:3:14: F821 undefined name 'heigth'
    expected: |
      app/a.py:1:1: F401 'os' imported but unused
      app/b.py:1:1: F401 'os' imported but unused
      app/c.py:1:1: F401 'sys' imported but unused
      app/c.py:2:1: E302 expected 2 blank lines, found 0
      app/c.py:3:14: F821 undefined name 'heigth'
  - name: a message is folded within its file only
    source: 'captured: flake8 7.5.0'
    command: 'flake8 app'
    exit_code: 1
    facts: ['stock.py:']
    input: |
      app/cart.py:1:1: F401 'json' imported but unused
      app/cart.py:2:1: F401 'os' imported but unused
      app/cart.py:14:11: E271 multiple spaces after keyword
      app/cart.py:14:13: F821 undefined name 'missing'
      app/cart.py:14:23: F821 undefined name 'missing'
      app/stock.py:1:1: F401 'json' imported but unused
      app/stock.py:2:1: F401 'os' imported but unused
      app/stock.py:14:11: E271 multiple spaces after keyword
      app/stock.py:14:13: F821 undefined name 'missing'
      app/stock.py:14:23: F821 undefined name 'missing'
    expected: |
      app/cart.py:1:1: F401 'json' imported but unused
      app/cart.py:2:1: F401 'os' imported but unused
      app/cart.py:14:11: E271 multiple spaces after keyword
      app/cart.py:14:13: F821 undefined name 'missing'
        same at: app/cart.py:14:23
      app/stock.py:1:1: F401 'json' imported but unused
      app/stock.py:2:1: F401 'os' imported but unused
      app/stock.py:14:11: E271 multiple spaces after keyword
      app/stock.py:14:13: F821 undefined name 'missing'
        same at: app/stock.py:14:23
