name: node
description: Gives a Node program the filter of whatever it ran, and otherwise removes Node's own stack frames and counts repeats.
match:
  command: [node, nodejs, tsx, ts-node]
  require_args: '^[^-]'
  exclude_args: '^(?:--test|-i|--interactive|inspect|--inspect.*|-p|--print)$'
variables: {NODE_OPTIONS: '$value'}
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: include
    name: script-runner
leaves_alone: [node, node -i, node --version, node --test, node inspect app.js]
tests:
  - name: repeats are counted
    source: 'captured: node 20.20.2'
    command: node wait.js
    input: |
      waiting for the database
      waiting for the database
      waiting for the database
      waiting for the database
      waiting for the database
      ready
    expected: |
      waiting for the database (x5)
      ready
  - name: a crash keeps the message and the program's frame
    source: 'captured: node 20.20.2'
    command: node broken.js
    exit_code: 1
    facts:
      - 'Cannot find module ''./missing'''
      - 'broken.js:1:1'
    input: |
      node:internal/modules/cjs/loader:1210
        throw err;
        ^

      Error: Cannot find module './missing'
      Require stack:
      - /home/dev/project/broken.js
          at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
          at Module._load (node:internal/modules/cjs/loader:1038:27)
          at Module.require (node:internal/modules/cjs/loader:1289:19)
          at require (node:internal/modules/helpers:182:18)
          at Object.<anonymous> (/home/dev/project/broken.js:1:1)
          at Module._compile (node:internal/modules/cjs/loader:1521:14)
          at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
          at Module.load (node:internal/modules/cjs/loader:1266:32)
          at Module._load (node:internal/modules/cjs/loader:1091:12)
          at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
        code: 'MODULE_NOT_FOUND',
        requireStack: [ '/home/dev/project/broken.js' ]
      }

      Node.js v20.20.2
    expected: |
      node:internal/modules/cjs/loader:1210
        throw err;
        ^

      Error: Cannot find module './missing'
      Require stack:
      - /home/dev/project/broken.js
          at Object.<anonymous> (/home/dev/project/broken.js:1:1)
          at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
        code: 'MODULE_NOT_FOUND',
        requireStack: [ '/home/dev/project/broken.js' ]
      }

      Node.js v20.20.2
  - name: a test file run as a script is recognised
    source: 'captured: node 20.20.2'
    command: node good.js
    input: |
      TAP version 13
      # Subtest: adds an item
      ok 1 - adds an item
        ---
        duration_ms: 30.098989
        ...
      # Subtest: totals
          # Subtest: sums
          ok 1 - sums
            ---
            duration_ms: 0.328926
            ...
          # Subtest: rounds
          ok 2 - rounds
            ---
            duration_ms: 0.254927
            ...
          1..2
      ok 2 - totals
        ---
        duration_ms: 1.316474
        type: 'suite'
        ...
      # Subtest: labels
          # Subtest: prints
          ok 1 - prints
            ---
            duration_ms: 0.311794
            ...
          1..1
      ok 3 - labels
        ---
        duration_ms: 0.511698
        type: 'suite'
        ...
      # Subtest: refunds
      ok 4 - refunds # TODO
        ---
        duration_ms: 0.224591
        ...
      1..4
      # tests 5
      # suites 2
      # pass 4
      # fail 0
      # cancelled 0
      # skipped 0
      # todo 1
      # duration_ms 1153.52429
    expected: |
      TAP version 13
      [2 passing tests or suites]
      ok 3 - labels
      ok 4 - refunds # TODO
      # tests 5
      # suites 2
      # pass 4
      # fail 0
      # todo 1
      # duration_ms 1153.52429
  - name: unfamiliar output passes through
    source: written
    command: node report.js
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
