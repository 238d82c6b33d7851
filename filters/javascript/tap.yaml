name: tap
description: Counts or removes the assertions that passed, and removes the runner's own stack frames. Failures keep their values; skips and comments stay.
match:
  command: [tape, tap]
  exclude_args: '^(?:-h|list|config|dump-config|plugin|repl|--debug)$'
streams: [stdout, stderr]
lossless: true
patterns:
  passed: '^(?P<key> *)ok \d+\b(?!.*# *(?i:skip|todo))'
  timed: '.* # time=\d{4}'
# Node's runner and node-tap put a dash before each name. In a script they are left to node-test.
detect: ['TAP version 1[34]$', '1\.\.\d+$', 'ok \d+ [^-]', 'not ok \d+ [^-]']
last_line: '# (?:(?:pass|skip|todo|fail)  \d+$|ok$|\{ total: \d|time=\d)'
pipeline:
  - action: render
  - action: include
    name: test-logs
  - step: frames of tape
    action: remove_lines
    lossy: true
    pattern: '^ +at .*node_modules/tape/(?:lib|bin|index)\S*:\d+\)?$'
  - action: include
    name: node-stack
    lossy: true
  - step: passing assertions, unless tests were picked by name
    action: steps
    lossy: true
    unless_args: '^(?:-[fgO]$|--(?:filter|grep|only))'
    pipeline:
      # A comment looks like the name of a test, so both stay.
      - step: all of them, where tape's totals give their number
        action: remove_lines
        when: finished
        when_output: '^# pass  \d'
        pattern: '^ok \d+\b(?!.*# *(?i:skip|todo))'
      - step: or else all but the last of a run
        action: collapse
        pattern: '(?!(?&timed))(?&passed)'
        keep_last: 1
        message: '$key[$count passed]'
tests:
  - name: tape's failures keep their values and places
    source: 'captured: tape 5.11.0'
    command: tape test/cart.js
    exit_code: 1
    facts: ["actual:   19", "zip: '69001'", "cart.js:4:26", "rate table v2", "# SKIP"]
    input: |
      TAP version 13
      # totals
      ok 1 doubles 1
      ok 2 doubles 2
      ok 3 doubles 3
      ok 4 doubles 4
      # tax
      ok 5 is zero for books
      # rate table v2
      not ok 6 uses the standard rate
        ---
          operator: equal
          expected: 20
          actual:   19
          at: Test.<anonymous> (/home/dev/shop/test/cart.js:3:84)
          stack: |-
            Error: uses the standard rate
                at Test.assert [as _assert] (/home/dev/shop/node_modules/tape/lib/test.js:586:48)
                at Test.strictEqual (/home/dev/shop/node_modules/tape/lib/test.js:772:7)
                at Test.<anonymous> (/home/dev/shop/test/cart.js:3:84)
                at Test.run (/home/dev/shop/node_modules/tape/lib/test.js:158:28)
                at Immediate.next [as _onImmediate] (/home/dev/shop/node_modules/tape/lib/results.js:190:7)
                at process.processImmediate (node:internal/timers:504:21)
        ...
      ok 7 reduced rate # SKIP
      ok 8 rounds up
      # address
      not ok 9 keeps the zip
        ---
          operator: deepEqual
          expected: |-
            { city: 'Lyon', zip: '69002', street: 'Rue de la Republique 12', country: 'FR' }
          actual: |-
            { city: 'Lyon', zip: '69001', street: 'Rue de la Republique 12', country: 'FR' }
          at: Test.<anonymous> (/home/dev/shop/test/cart.js:4:26)
          stack: |-
            Error: keeps the zip
                at Test.assert [as _assert] (/home/dev/shop/node_modules/tape/lib/test.js:586:48)
                at Test.tapeDeepEqual (/home/dev/shop/node_modules/tape/lib/test.js:853:7)
                at Test.<anonymous> (/home/dev/shop/test/cart.js:4:26)
                at Test.run (/home/dev/shop/node_modules/tape/lib/test.js:158:28)
                at Immediate.next [as _onImmediate] (/home/dev/shop/node_modules/tape/lib/results.js:190:7)
                at process.processImmediate (node:internal/timers:504:21)
        ...

      1..9
      # tests 9
      # pass  7
      # skip  1
      # fail  2
    expected: |
      TAP version 13
      # totals
      # tax
      # rate table v2
      not ok 6 uses the standard rate
        ---
          operator: equal
          expected: 20
          actual:   19
          at: Test.<anonymous> (/home/dev/shop/test/cart.js:3:84)
          stack: |-
            Error: uses the standard rate
                at Test.<anonymous> (/home/dev/shop/test/cart.js:3:84)
        ...
      ok 7 reduced rate # SKIP
      # address
      not ok 9 keeps the zip
        ---
          operator: deepEqual
          expected: |-
            { city: 'Lyon', zip: '69002', street: 'Rue de la Republique 12', country: 'FR' }
          actual: |-
            { city: 'Lyon', zip: '69001', street: 'Rue de la Republique 12', country: 'FR' }
          at: Test.<anonymous> (/home/dev/shop/test/cart.js:4:26)
          stack: |-
            Error: keeps the zip
                at Test.<anonymous> (/home/dev/shop/test/cart.js:4:26)
        ...

      1..9
      # tests 9
      # pass  7
      # skip  1
      # fail  2
  - name: tape passes
    source: 'captured: tape 5.11.0'
    command: npx tape test/ok.js
    input: |
      TAP version 13
      # totals
      ok 1 doubles 1
      ok 2 doubles 2
      ok 3 doubles 3
      ok 4 doubles 4
      ok 5 doubles 5
      ok 6 doubles 6

      1..6
      # tests 6
      # pass  6

      # ok
    expected: |
      TAP version 13
      # totals

      1..6
      # tests 6
      # pass  6

      # ok
  - name: node-tap's subtests
    source: 'captured: tap 21.8.0, shortened'
    command: tap test/nt.js
    exit_code: 1
    facts: ["+19", "lineNumber: 3"]
    input: "\
      TAP version 14\n\
      1..1\n\
      # Subtest: test/nt.js\n\
      \    # Subtest: totals\n\
      \        ok 1 - doubles 1\n\
      \        ok 2 - doubles 2\n\
      \        ok 3 - doubles 3\n\
      \        ok 4 - doubles 4\n\
      \        1..4\n\
      \    ok 1 - totals # time=12.577ms\n\
      \    \n\
      \    # Subtest: tax\n\
      \        ok 1 - is zero for books\n\
      \        not ok 2 - uses the standard rate\n\
      \          ---\n\
      \          compare: ===\n\
      \          at:\n\
      \            fileName: test/nt.js\n\
      \            lineNumber: 3\n\
      \            columnNumber: 64\n\
      \            typeName: Test\n\
      \          stack: |\n\
      \            Test.<anonymous> (test/nt.js:3:64)\n\
      \          diff: |\n\
      \            --- expected\n\
      \            +++ actual\n\
      \            @@ -1,1 +1,1 @@\n\
      \            -20\n\
      \            +19\n\
      \          ...\n\
      \        \n\
      \        1..2\n\
      \    not ok 2 - tax # time=59.001ms\n\
      \      ---\n\
      \      at:\n\
      \        fileName: test/nt.js\n\
      \        lineNumber: 3\n\
      \        columnNumber: 3\n\
      \        typeName: Object\n\
      \      ...\n\
      \    \n\
      \    1..2\n\
      \    # time=103.556ms\n\
      not ok 1 - test/nt.js # time=103.556ms\n\
      \  ---\n\
      \  stdio: inherit\n\
      \  cwd: /home/dev/shop\n\
      \  externalID: test/nt.js\n\
      \  command: /usr/bin/node\n\
      \  exitCode: 1\n\
      \  signal: null\n\
      \  ...\n\
      \n\
      # No coverage generated\n\
      # { total: 6, pass: 5, fail: 1 }\n\
      # time=2927.502ms\n"
    expected: "\
      TAP version 14\n\
      1..1\n\
      # Subtest: test/nt.js\n\
      \    # Subtest: totals\n\
      \        [3 passed]\n\
      \        ok 4 - doubles 4\n\
      \        1..4\n\
      \    ok 1 - totals # time=12.577ms\n\
      \    \n\
      \    # Subtest: tax\n\
      \        ok 1 - is zero for books\n\
      \        not ok 2 - uses the standard rate\n\
      \          ---\n\
      \          compare: ===\n\
      \          at:\n\
      \            fileName: test/nt.js\n\
      \            lineNumber: 3\n\
      \            columnNumber: 64\n\
      \            typeName: Test\n\
      \          stack: |\n\
      \            Test.<anonymous> (test/nt.js:3:64)\n\
      \          diff: |\n\
      \            --- expected\n\
      \            +++ actual\n\
      \            @@ -1,1 +1,1 @@\n\
      \            -20\n\
      \            +19\n\
      \          ...\n\
      \        \n\
      \        1..2\n\
      \    not ok 2 - tax # time=59.001ms\n\
      \      ---\n\
      \      at:\n\
      \        fileName: test/nt.js\n\
      \        lineNumber: 3\n\
      \        columnNumber: 3\n\
      \        typeName: Object\n\
      \      ...\n\
      \    \n\
      \    1..2\n\
      \    # time=103.556ms\n\
      not ok 1 - test/nt.js # time=103.556ms\n\
      \  ---\n\
      \  stdio: inherit\n\
      \  cwd: /home/dev/shop\n\
      \  externalID: test/nt.js\n\
      \  command: /usr/bin/node\n\
      \  exitCode: 1\n\
      \  signal: null\n\
      \  ...\n\
      \n\
      # No coverage generated\n\
      # { total: 6, pass: 5, fail: 1 }\n\
      # time=2927.502ms\n"
