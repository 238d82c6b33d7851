name: mypy
description: Shows each error once for a file, with its places, and removes links to the manual. An error with notes stays as it is.
match:
  command: [mypy, dmypy]
  exclude_flags: [--pretty, --show-error-context, -O, -h]
  # From pretty or show_error_context in the config.
  exclude_output: '^ +\^~*$|: note: In (?:function|member|class) '
streams: [stdout, stderr]
lossless: true
detect: '\S+\.pyi?:\d+(?::\d+)?: error: '
last_line: 'Found \d+ errors? in \d+ files? \(|Success: no issues found in '
pipeline:
  - action: render
  - step: links to the manual
    action: remove_lines
    lossy: true
    pattern: '^\S.*: note: See https://mypy\.(?:readthedocs|rtfd)\.io/\S+(?: for more info)?$'
  - step: within a run of messages
    action: section
    start: '^\S.*\.pyi?:\d+[:\d]*: (?:error|note): '
    while: '^\S.*\.pyi?[:\d]*: (?:error|note): |^ '
    pipeline:
      - step: show an error once for each file
        action: fold_places
        lossy: true
        lines: ['(?P<place>(?P<text>\S.*?\.pyi?):\d+[:\d]*): (?P<text2>error: .*\])']
        not_followed_by: '^(?:.*: note: | )'
leaves_alone: ['mypy --pretty app', 'mypy --output json app']
tests:
  - name: a repeated error is folded with its places
    source: 'captured: mypy 2.5.0'
    command: mypy app
    exit_code: 1
    facts: ['app/a.py:5', 'app/b.py:5', 'got "str"', 'Found 2 errors']
    input: |
      app/b.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/a.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      Found 2 errors in 2 files (checked 3 source files)
    expected: |
      app/b.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/a.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      Found 2 errors in 2 files (checked 3 source files)
  - name: errors on a terminal
    source: 'captured: mypy 2.5.0'
    command: mypy --check-untyped-defs app
    terminal: true
    exit_code: 1
    facts: ['app/b.py:5', 'heigth']
    input: "app/c.py:3: \u001b[1m\u001b[31merror:\u001b(B\u001b[m Name \u001b(B\u001b[m\u001b[1m\"heigth\"\u001b(B\u001b[m is not defined  \u001b(B\u001b[m\u001b[33m[name-defined]\u001b(B\u001b[m\n\
      app/b.py:5: \u001b[1m\u001b[31merror:\u001b(B\u001b[m Incompatible return value type (got \u001b(B\u001b[m\u001b[1m\"str\"\u001b(B\u001b[m, expected \u001b(B\u001b[m\u001b[1m\"int\"\u001b(B\u001b[m)  \u001b(B\u001b[m\u001b[33m[return-value]\u001b(B\u001b[m\n\
      app/a.py:5: \u001b[1m\u001b[31merror:\u001b(B\u001b[m Incompatible return value type (got \u001b(B\u001b[m\u001b[1m\"str\"\u001b(B\u001b[m, expected \u001b(B\u001b[m\u001b[1m\"int\"\u001b(B\u001b[m)  \u001b(B\u001b[m\u001b[33m[return-value]\u001b(B\u001b[m\n\
      \u001b[1m\u001b[31mFound 3 errors in 3 files (checked 3 source files)\u001b(B\u001b[m\n"
    expected: |
      app/c.py:3: error: Name "heigth" is not defined  [name-defined]
      app/b.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/a.py:5: error: Incompatible return value type (got "str", expected "int")  [return-value]
      Found 3 errors in 3 files (checked 3 source files)
  - name: a clean run
    source: 'captured: mypy 2.5.0'
    command: mypy ok.py
    input: |
      Success: no issues found in 1 source file
    unchanged: true
  - name: a syntax error
    source: 'captured: mypy 2.5.0'
    command: mypy broken.py
    exit_code: 2
    facts: ['broken.py:1']
    input: |
      broken.py:1: error: Expected a parameter or the end of the parameter list  [syntax]
      broken.py:2: error: Unexpected EOF while parsing  [syntax]
      Found 2 errors in 1 file (errors prevented further checking)
    unchanged: true
  - name: notes stay with their errors
    source: 'captured: mypy 2.5.0'
    command: mypy m1.py m2.py m3.py
    exit_code: 1
    facts: ['barcodes', 'm3.py:2', 'm2.py:2']
    input: |
      m3.py:2: error: "int" has no attribute "y"  [attr-defined]
      m2.py:2: error: "int" has no attribute "y"  [attr-defined]
      m1.py:1: error: Cannot find implementation or library stub for module named "barcodes"  [import-not-found]
      m1.py:1: note: See https://mypy.readthedocs.io/en/stable/running_mypy.html#missing-imports
      m1.py:2: error: No overload variant of "range" matches argument type "str"  [call-overload]
      m1.py:2: note: Possible overload variants:
      m1.py:2: note:     def range(SupportsIndex, /) -> range
      m1.py:2: note:     def range(SupportsIndex, SupportsIndex, SupportsIndex = ..., /) -> range
      Found 4 errors in 3 files (checked 3 source files)
    expected: |
      m3.py:2: error: "int" has no attribute "y"  [attr-defined]
      m2.py:2: error: "int" has no attribute "y"  [attr-defined]
      m1.py:1: error: Cannot find implementation or library stub for module named "barcodes"  [import-not-found]
      m1.py:2: error: No overload variant of "range" matches argument type "str"  [call-overload]
      m1.py:2: note: Possible overload variants:
      m1.py:2: note:     def range(SupportsIndex, /) -> range
      m1.py:2: note:     def range(SupportsIndex, SupportsIndex, SupportsIndex = ..., /) -> range
      Found 4 errors in 3 files (checked 3 source files)
  - name: unfamiliar output passes through
    source: written
    command: mypy .
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
  - name: a message is folded within its file only
    source: 'captured: mypy 2.5.0'
    command: 'mypy app'
    exit_code: 1
    facts: ['stock.py:']
    input: |
      app/stock.py:6: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/stock.py:10: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/cart.py:6: error: Incompatible return value type (got "str", expected "int")  [return-value]
      app/cart.py:10: error: Incompatible return value type (got "str", expected "int")  [return-value]
      Found 4 errors in 2 files (checked 3 source files)
    expected: |
      app/stock.py:6: error: Incompatible return value type (got "str", expected "int")  [return-value]
        same at: app/stock.py:10
      app/cart.py:6: error: Incompatible return value type (got "str", expected "int")  [return-value]
        same at: app/cart.py:10
      Found 4 errors in 2 files (checked 3 source files)
