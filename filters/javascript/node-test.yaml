name: node-test
description: Counts passing tests, and removes short timings, the runner's stack frames and one copy of each failure. Skipped and slow tests stay.
match:
  command: [node, nodejs, tsx]
  require_args: '^--test$'
variables: {NODE_OPTIONS: '$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  # Node counts in nanoseconds, which a script that prints its own ticks does not.
  time: '\(\d+\.\d{3,6}ms\)'
  quick: '\(\d{1,3}\.\d{3,6}ms\)'
  passed: 'ok \d+ - (?!.* # (?:SKIP|TODO)).*|✔ .* (?&quick)'
  suite: '(?:▶|# Subtest:) .*'
  kind: ' +type: ''(?:test|suite)'''
  in-the-list: '(?:.*\n)*?✖ failing tests:\n(?:.*\n)*?'
detect:
  - ' *# Subtest: '
  - ' +duration_ms: \d+\.\d+$'
  - '▶ \S'
  - ' *✔ .* (?&time)$'
last_line: '[#ℹ] (?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) [\d.]+$'
pipeline:
  - action: render
  - action: include
    name: test-logs
  - step: the frame with which the runner awaits its subtests
    action: remove_lines
    lossy: true
    pattern: '^ +(?:at )?async Promise\.all \(index \d+\)$'
    preceded_by: '\(node:internal/test_runner/'
  - action: include
    name: node-stack
    lossy: true
  - step: the first copy of a failure that Node 20 prints again at the end
    action: replace_text
    pattern: '^( *)(✖ .* (?&time)\n)\1(  \w*Error\b.*\n)(?:\1  .*\n)*(?!\1  )(?=(?&in-the-list)\2\3)'
    replacement: '$1$2'
  - step: the start of a TAP test whose result comes next
    action: replace_text
    lines: ['( *)# Subtest: .*', '(\1(?:not )?ok \d.*)']
    replacement: '$2'
  # A failure's YAML ends two spaces in from its test; dots in a diff stand deeper.
  - step: failures in TAP
    action: section
    start: '^ *not ok \d+ '
    through: '^(?:    )*  \.\.\.$'
    until: '^\S'
    pipeline:
      - step: a time under a second
        action: replace_text
        lines: [' +---', ' +duration_ms: \d{1,3}(?:\.\d+)?', optional: '(?&kind)']
      - step: fields that every failure has
        action: remove_lines
        pattern:
          - '^(?:    )*  (?:\.\.\.|failureType: ''(?:testCodeFailure|subtestsFailed)'')$'
          - '^(?:    )*  code: ''ERR_(?:ASSERTION|TEST_FAILURE)''$'
    otherwise:
      - step: the YAML of a TAP test that took under a second
        action: replace_text
        lines: ['( *ok \d+ - .*)', ' +---', ' +duration_ms: \d{1,3}(?:\.\d+)?', optional: '(?&kind)', ' +\.\.\.']
        replacement: '$1'
      - step: TAP's version and plans, and counts of nothing
        action: remove_lines
        pattern: ['^TAP version 1[34]$', '^ *1\.\.[1-9]\d*$', '^[#ℹ] (?:suites|cancelled|skipped|todo) 0$']
      - step: passing tests, unless they were picked by name
        action: steps
        unless_args: '^--test-(?:name-pattern|only)'
        lossy: true
        pipeline:
          - step: a suite in which all passed comes down to its result
            action: replace_text
            lines: ['( *)(?&suite)', some: '\1  +(?:(?&suite)|(?&passed))', '(\1(?&passed))']
            replacement: '$2'
          # The last of a run stays, and with it the YAML of a slow test.
          - step: count passing results
            action: collapse
            pattern: '^(?P<key> *)(?&passed)$'
            keep_last: 1
            message: '$key[$count passing tests or suites]'
      - step: times under a second
        action: replace
        pattern: '^( *[✔✖﹣⚠] .*) (?&quick)'
        unless_args: '^--test-(?:name-pattern|only)'
        replacement: '$1'
leaves_alone: [node server.js, node --test-only app.js]
tests:
  - name: TAP, all passing
    source: 'captured: node 20.20.2'
    command: node --test good.js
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
      [2 passing tests or suites]
      ok 3 - labels
      ok 4 - refunds # TODO
      # tests 5
      # suites 2
      # pass 4
      # fail 0
      # todo 1
      # duration_ms 1153.52429
  - name: TAP failures stay whole
    source: 'captured: node 20.20.2'
    command: node --test
    exit_code: 1
    facts:
      - not ok 2 - rounds
      - '+   tax: 2'
      - 'cart.test.js:6:59'
      - rate is 0.2
      - Cannot read properties of null
      - used fallback font
      - fail 3
    input: |
      TAP version 13
      # rate is 0.2
      # Subtest: adds an item
      ok 1 - adds an item
        ---
        duration_ms: 1.700834
        ...
      # Subtest: removes an item
      ok 2 - removes an item
        ---
        duration_ms: 0.234109
        ...
      # Subtest: totals
          # Subtest: sums
          ok 1 - sums
            ---
            duration_ms: 0.298007
            ...
          # Subtest: rounds
          not ok 2 - rounds
            ---
            duration_ms: 4.041525
            location: '/home/dev/project/cart.test.js:6:3'
            failureType: 'testCodeFailure'
            error: |-
              Expected values to be strictly deep-equal:
              + actual - expected
              
                {
                  net: 10,
              +   tax: 2
              -   tax: 3
                }
            code: 'ERR_ASSERTION'
            name: 'AssertionError'
            expected:
              net: 10
              tax: 3
            actual:
              net: 10
              tax: 2
            operator: 'deepStrictEqual'
            stack: |-
              TestContext.<anonymous> (/home/dev/project/cart.test.js:6:59)
              Test.runInAsyncScope (node:async_hooks:206:9)
              Test.run (node:internal/test_runner/test:796:25)
              Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
              Test.postRun (node:internal/test_runner/test:889:19)
              Test.run (node:internal/test_runner/test:835:12)
              async Promise.all (index 0)
              async Suite.run (node:internal/test_runner/test:1135:7)
              async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
            ...
          # Subtest: converts
          ok 3 - converts # SKIP
            ---
            duration_ms: 0.220974
            ...
          1..3
      not ok 3 - totals
        ---
        duration_ms: 5.134921
        type: 'suite'
        location: '/home/dev/project/cart.test.js:4:1'
        failureType: 'subtestsFailed'
        error: '1 subtest failed'
        code: 'ERR_TEST_FAILURE'
        ...
      # Subtest: labels
          # Subtest: prints
          ok 1 - prints
            ---
            duration_ms: 0.207829
            ...
          # used fallback font
          1..1
      ok 4 - labels
        ---
        duration_ms: 0.597248
        type: 'suite'
        ...
      # Subtest: counts
      not ok 5 - counts
        ---
        duration_ms: 0.325359
        location: '/home/dev/project/cart.test.js:10:1'
        failureType: 'testCodeFailure'
        error: |-
          Expected values to be strictly equal:
          
          1 !== 2
          
        code: 'ERR_ASSERTION'
        name: 'AssertionError'
        expected: 2
        actual: 1
        operator: 'strictEqual'
        stack: |-
          TestContext.<anonymous> (/home/dev/project/cart.test.js:10:29)
          Test.runInAsyncScope (node:async_hooks:206:9)
          Test.run (node:internal/test_runner/test:796:25)
          Test.processPendingSubtests (node:internal/test_runner/test:526:18)
          Suite.postRun (node:internal/test_runner/test:889:19)
          Suite.run (node:internal/test_runner/test:1150:10)
          async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
        ...
      # Subtest: owner
      not ok 6 - owner
        ---
        duration_ms: 0.260668
        location: '/home/dev/project/cart.test.js:11:1'
        failureType: 'testCodeFailure'
        error: "Cannot read properties of null (reading 'name')"
        code: 'ERR_TEST_FAILURE'
        name: 'TypeError'
        stack: |-
          TestContext.<anonymous> (/home/dev/project/cart.test.js:11:28)
          Test.runInAsyncScope (node:async_hooks:206:9)
          Test.run (node:internal/test_runner/test:796:25)
          Test.processPendingSubtests (node:internal/test_runner/test:526:18)
          Test.postRun (node:internal/test_runner/test:889:19)
          Test.run (node:internal/test_runner/test:835:12)
          async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
        ...
      1..6
      # tests 8
      # suites 2
      # pass 4
      # fail 3
      # cancelled 0
      # skipped 1
      # todo 0
      # duration_ms 189.379027
    expected: |
      # rate is 0.2
      ok 1 - adds an item
      ok 2 - removes an item
      # Subtest: totals
          ok 1 - sums
          not ok 2 - rounds
            location: '/home/dev/project/cart.test.js:6:3'
            error: |-
              Expected values to be strictly deep-equal:
              + actual - expected
              
                {
                  net: 10,
              +   tax: 2
              -   tax: 3
                }
            name: 'AssertionError'
            expected:
              net: 10
              tax: 3
            actual:
              net: 10
              tax: 2
            operator: 'deepStrictEqual'
            stack: |-
              TestContext.<anonymous> (/home/dev/project/cart.test.js:6:59)
          ok 3 - converts # SKIP
      not ok 3 - totals
        location: '/home/dev/project/cart.test.js:4:1'
        error: '1 subtest failed'
      # Subtest: labels
          ok 1 - prints
          # used fallback font
      ok 4 - labels
      not ok 5 - counts
        location: '/home/dev/project/cart.test.js:10:1'
        error: |-
          Expected values to be strictly equal:
          
          1 !== 2
          
        name: 'AssertionError'
        expected: 2
        actual: 1
        operator: 'strictEqual'
        stack: |-
          TestContext.<anonymous> (/home/dev/project/cart.test.js:10:29)
      not ok 6 - owner
        location: '/home/dev/project/cart.test.js:11:1'
        error: "Cannot read properties of null (reading 'name')"
        name: 'TypeError'
        stack: |-
          TestContext.<anonymous> (/home/dev/project/cart.test.js:11:28)
      # tests 8
      # suites 2
      # pass 4
      # fail 3
      # skipped 1
      # duration_ms 189.379027
  - name: a file that does not load
    source: 'captured: node 20.20.2'
    command: node --test broken.js
    exit_code: 1
    facts:
      - 'Cannot find module ''./missing'''
      - 'broken.js:1:1'
      - 'exitCode: 1'
    input: |
      TAP version 13
      # node:internal/modules/cjs/loader:1210
      #   throw err;
      #   ^
      # Error: Cannot find module './missing'
      # Require stack:
      # - /home/dev/project/broken.js
      #     at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
      #     at Module._load (node:internal/modules/cjs/loader:1038:27)
      #     at Module.require (node:internal/modules/cjs/loader:1289:19)
      #     at require (node:internal/modules/helpers:182:18)
      #     at Object.<anonymous> (/home/dev/project/broken.js:1:1)
      #     at Module._compile (node:internal/modules/cjs/loader:1521:14)
      #     at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
      #     at Module.load (node:internal/modules/cjs/loader:1266:32)
      #     at Module._load (node:internal/modules/cjs/loader:1091:12)
      #     at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      #   code: 'MODULE_NOT_FOUND',
      #   requireStack: [ '/home/dev/project/broken.js' ]
      # }
      # Node.js v20.20.2
      # Subtest: /home/dev/project/broken.js
      not ok 1 - /home/dev/project/broken.js
        ---
        duration_ms: 1042.91322
        location: '/home/dev/project/broken.js:1:1'
        failureType: 'testCodeFailure'
        exitCode: 1
        signal: ~
        error: 'test failed'
        code: 'ERR_TEST_FAILURE'
        ...
      1..1
      # tests 1
      # suites 0
      # pass 0
      # fail 1
      # cancelled 0
      # skipped 0
      # todo 0
      # duration_ms 1099.064754
    expected: |
      # node:internal/modules/cjs/loader:1210
      #   throw err;
      #   ^
      # Error: Cannot find module './missing'
      # Require stack:
      # - /home/dev/project/broken.js
      #     at Object.<anonymous> (/home/dev/project/broken.js:1:1)
      #     at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      #   code: 'MODULE_NOT_FOUND',
      #   requireStack: [ '/home/dev/project/broken.js' ]
      # }
      # Node.js v20.20.2
      not ok 1 - /home/dev/project/broken.js
        ---
        duration_ms: 1042.91322
        location: '/home/dev/project/broken.js:1:1'
        exitCode: 1
        signal: ~
        error: 'test failed'
      # tests 1
      # pass 0
      # fail 1
      # duration_ms 1099.064754
  - name: on a terminal each failure is shown once
    source: 'captured: node 20.20.2'
    command: node --test
    terminal: true
    exit_code: 1
    facts:
      - '✖ rounds'
      - '+   tax: 2'
      - 'test at cart.test.js:6:3'
      - '1 !== 2'
      - 'cart.test.js:11:28'
      - fail 3
    input: "rate is 0.2\n\
      \e[32m✔ adds an item \e[90m(1.715962ms)\e[39m\e[39m\n\
      \e[32m✔ removes an item \e[90m(0.264304ms)\e[39m\e[39m\n\
      ▶ totals\n\
      \  \e[32m✔ sums \e[90m(0.366567ms)\e[39m\e[39m\n\
      \  \e[31m✖ rounds \e[90m(25.817835ms)\e[39m\e[39m\n\
      \    AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:\n\
      \    + actual - expected\n\
      \    \n\
      \      {\n\
      \        net: 10,\n\
      \    +   tax: 2\n\
      \    -   tax: 3\n\
      \      }\n\
      \        at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:6:59\e[90m)\e[39m\n\
      \    \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \    \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \    \e[90m    at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \    \e[90m    at Test.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \    \e[90m    at Test.run (node:internal/test_runner/test:835:12)\e[39m\n\
      \        at async Promise.all (index 0)\n\
      \    \e[90m    at async Suite.run (node:internal/test_runner/test:1135:7)\e[39m\n\
      \    \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m {\n\
      \      generatedMessage: \e[33mtrue\e[39m,\n\
      \      code: \e[32m'ERR_ASSERTION'\e[39m,\n\
      \      actual: { net: \e[33m10\e[39m, tax: \e[33m2\e[39m },\n\
      \      expected: { net: \e[33m10\e[39m, tax: \e[33m3\e[39m },\n\
      \      operator: \e[32m'deepStrictEqual'\e[39m\n\
      \    }\n\
      \n\
      \  \e[90m﹣ converts \e[90m(0.221876ms)\e[39m # SKIP\e[39m\n\
      \e[31m✖ totals \e[90m(27.062987ms)\e[39m\e[39m\n\
      ▶ labels\n\
      \  \e[32m✔ prints \e[90m(0.234449ms)\e[39m\e[39m\n\
      \e[34m  ℹ used fallback font\e[39m\n\
      \e[32m✔ labels \e[90m(0.628176ms)\e[39m\e[39m\n\
      \e[31m✖ counts \e[90m(8.517623ms)\e[39m\e[39m\n\
      \  AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\
      \  \n\
      \  1 !== 2\n\
      \  \n\
      \      at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:10:29\e[90m)\e[39m\n\
      \  \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \  \e[90m    at Test.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \  \e[90m    at Suite.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \  \e[90m    at Suite.run (node:internal/test_runner/test:1150:10)\e[39m\n\
      \  \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m {\n\
      \    generatedMessage: \e[33mtrue\e[39m,\n\
      \    code: \e[32m'ERR_ASSERTION'\e[39m,\n\
      \    actual: \e[33m1\e[39m,\n\
      \    expected: \e[33m2\e[39m,\n\
      \    operator: \e[32m'strictEqual'\e[39m\n\
      \  }\n\
      \n\
      \e[31m✖ owner \e[90m(0.488465ms)\e[39m\e[39m\n\
      \  TypeError [Error]: Cannot read properties of null (reading 'name')\n\
      \      at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:11:28\e[90m)\e[39m\n\
      \  \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \  \e[90m    at Test.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \  \e[90m    at Test.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:835:12)\e[39m\n\
      \  \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m\n\
      \n\
      \e[34mℹ tests 8\e[39m\n\
      \e[34mℹ suites 2\e[39m\n\
      \e[34mℹ pass 4\e[39m\n\
      \e[34mℹ fail 3\e[39m\n\
      \e[34mℹ cancelled 0\e[39m\n\
      \e[34mℹ skipped 1\e[39m\n\
      \e[34mℹ todo 0\e[39m\n\
      \e[34mℹ duration_ms 1248.987206\e[39m\n\
      \n\
      \e[31m✖ failing tests:\e[39m\n\
      \n\
      test at cart.test.js:6:3\n\
      \e[31m✖ rounds \e[90m(25.817835ms)\e[39m\e[39m\n\
      \  AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:\n\
      \  + actual - expected\n\
      \  \n\
      \    {\n\
      \      net: 10,\n\
      \  +   tax: 2\n\
      \  -   tax: 3\n\
      \    }\n\
      \      at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:6:59\e[90m)\e[39m\n\
      \  \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \  \e[90m    at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \  \e[90m    at Test.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:835:12)\e[39m\n\
      \      at async Promise.all (index 0)\n\
      \  \e[90m    at async Suite.run (node:internal/test_runner/test:1135:7)\e[39m\n\
      \  \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m {\n\
      \    generatedMessage: \e[33mtrue\e[39m,\n\
      \    code: \e[32m'ERR_ASSERTION'\e[39m,\n\
      \    actual: { net: \e[33m10\e[39m, tax: \e[33m2\e[39m },\n\
      \    expected: { net: \e[33m10\e[39m, tax: \e[33m3\e[39m },\n\
      \    operator: \e[32m'deepStrictEqual'\e[39m\n\
      \  }\n\
      \n\
      test at cart.test.js:10:1\n\
      \e[31m✖ counts \e[90m(8.517623ms)\e[39m\e[39m\n\
      \  AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\
      \  \n\
      \  1 !== 2\n\
      \  \n\
      \      at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:10:29\e[90m)\e[39m\n\
      \  \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \  \e[90m    at Test.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \  \e[90m    at Suite.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \  \e[90m    at Suite.run (node:internal/test_runner/test:1150:10)\e[39m\n\
      \  \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m {\n\
      \    generatedMessage: \e[33mtrue\e[39m,\n\
      \    code: \e[32m'ERR_ASSERTION'\e[39m,\n\
      \    actual: \e[33m1\e[39m,\n\
      \    expected: \e[33m2\e[39m,\n\
      \    operator: \e[32m'strictEqual'\e[39m\n\
      \  }\n\
      \n\
      test at cart.test.js:11:1\n\
      \e[31m✖ owner \e[90m(0.488465ms)\e[39m\e[39m\n\
      \  TypeError [Error]: Cannot read properties of null (reading 'name')\n\
      \      at TestContext.<anonymous> \e[90m(/home/dev/project/\e[39mcart.test.js:11:28\e[90m)\e[39m\n\
      \  \e[90m    at Test.runInAsyncScope (node:async_hooks:206:9)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:796:25)\e[39m\n\
      \  \e[90m    at Test.processPendingSubtests (node:internal/test_runner/test:526:18)\e[39m\n\
      \  \e[90m    at Test.postRun (node:internal/test_runner/test:889:19)\e[39m\n\
      \  \e[90m    at Test.run (node:internal/test_runner/test:835:12)\e[39m\n\
      \  \e[90m    at async Test.processPendingSubtests (node:internal/test_runner/test:526:7)\e[39m\n"
    expected: |
      rate is 0.2
      ✔ adds an item
      ✔ removes an item
      ▶ totals
        ✔ sums
        ✖ rounds

        ﹣ converts # SKIP
      ✖ totals
      ▶ labels
        ✔ prints
        ℹ used fallback font
      ✔ labels
      ✖ counts

      ✖ owner

      ℹ tests 8
      ℹ suites 2
      ℹ pass 4
      ℹ fail 3
      ℹ skipped 1
      ℹ duration_ms 1248.987206

      ✖ failing tests:

      test at cart.test.js:6:3
      ✖ rounds
        AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
        + actual - expected
        
          {
            net: 10,
        +   tax: 2
        -   tax: 3
          }
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:6:59)
            at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: { net: 10, tax: 2 },
          expected: { net: 10, tax: 3 },
          operator: 'deepStrictEqual'
        }

      test at cart.test.js:10:1
      ✖ counts
        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
        
        1 !== 2
        
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:10:29)
            at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 1,
          expected: 2,
          operator: 'strictEqual'
        }

      test at cart.test.js:11:1
      ✖ owner
        TypeError [Error]: Cannot read properties of null (reading 'name')
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:11:28)
  - name: the spec reporter, all passing
    source: 'captured: node 24.16.0'
    command: node --test good.js
    input: |
      ✔ adds an item (14.22682ms)
      ▶ totals
        ✔ sums (0.324247ms)
        ✔ rounds (7.665027ms)
      ✔ totals (12.728104ms)
      ▶ labels
        ✔ prints (0.282098ms)
      ✔ labels (0.500427ms)
      ✔ refunds (0.344024ms) # TODO
      ℹ tests 5
      ℹ suites 2
      ℹ pass 4
      ℹ fail 0
      ℹ cancelled 0
      ℹ skipped 0
      ℹ todo 1
      ℹ duration_ms 2080.165024
    expected: |
      [2 passing tests or suites]
      ✔ labels
      ✔ refunds # TODO
      ℹ tests 5
      ℹ suites 2
      ℹ pass 4
      ℹ fail 0
      ℹ todo 1
      ℹ duration_ms 2080.165024
  - name: the spec reporter with failures listed at the end
    source: 'captured: node 24.16.0'
    command: node --test
    exit_code: 1
    facts:
      - '✖ rounds'
      - '+   tax: 2'
      - 'cart.test.js:6:59'
      - rate is 0.2
      - Cannot read properties of null
      - fail 3
    input: |
      rate is 0.2
      ✔ adds an item (26.502928ms)
      ✔ removes an item (0.297767ms)
      ▶ totals
        ✔ sums (17.959366ms)
        ✖ rounds (54.139087ms)
        ﹣ converts (19.908304ms) # SKIP
      ✖ totals (92.852219ms)
      ▶ labels
        ✔ prints (0.260768ms)
        ℹ used fallback font
      ✔ labels (13.477006ms)
      ✖ counts (10.980924ms)
      ✖ owner (2.20063ms)
      ℹ tests 8
      ℹ suites 2
      ℹ pass 4
      ℹ fail 3
      ℹ cancelled 0
      ℹ skipped 1
      ℹ todo 0
      ℹ duration_ms 2029.250813

      ✖ failing tests:

      test at cart.test.js:6:3
      ✖ rounds (54.139087ms)
        AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
        + actual - expected
        
          {
            net: 10,
        +   tax: 2
        -   tax: 3
          }
        
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:6:59)
            at Test.runInAsyncScope (node:async_hooks:227:14)
            at Test.run (node:internal/test_runner/test:1306:25)
            at Suite.processPendingSubtests (node:internal/test_runner/test:897:18)
            at Test.postRun (node:internal/test_runner/test:1447:19)
            at Test.run (node:internal/test_runner/test:1372:12)
            at async Promise.all (index 0)
            at async Suite.run (node:internal/test_runner/test:1771:7)
            at async Test.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: { net: 10, tax: 2 },
          expected: { net: 10, tax: 3 },
          operator: 'deepStrictEqual',
          diff: 'simple'
        }

      test at cart.test.js:10:1
      ✖ counts (10.980924ms)
        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
        
        1 !== 2
        
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:10:29)
            at Test.runInAsyncScope (node:async_hooks:227:14)
            at Test.run (node:internal/test_runner/test:1306:25)
            at Test.processPendingSubtests (node:internal/test_runner/test:897:18)
            at Suite.postRun (node:internal/test_runner/test:1447:19)
            at Suite.run (node:internal/test_runner/test:1786:10)
            at async Test.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 1,
          expected: 2,
          operator: 'strictEqual',
          diff: 'simple'
        }

      test at cart.test.js:11:1
      ✖ owner (2.20063ms)
        TypeError: Cannot read properties of null (reading 'name')
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:11:28)
            at Test.runInAsyncScope (node:async_hooks:227:14)
            at Test.run (node:internal/test_runner/test:1306:25)
            at Test.processPendingSubtests (node:internal/test_runner/test:897:18)
            at Test.postRun (node:internal/test_runner/test:1447:19)
            at Test.run (node:internal/test_runner/test:1372:12)
            at async Test.processPendingSubtests (node:internal/test_runner/test:897:7)
    expected: |
      rate is 0.2
      ✔ adds an item
      ✔ removes an item
      ▶ totals
        ✔ sums
        ✖ rounds
        ﹣ converts # SKIP
      ✖ totals
      ▶ labels
        ✔ prints
        ℹ used fallback font
      ✔ labels
      ✖ counts
      ✖ owner
      ℹ tests 8
      ℹ suites 2
      ℹ pass 4
      ℹ fail 3
      ℹ skipped 1
      ℹ duration_ms 2029.250813

      ✖ failing tests:

      test at cart.test.js:6:3
      ✖ rounds
        AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
        + actual - expected
        
          {
            net: 10,
        +   tax: 2
        -   tax: 3
          }
        
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:6:59)
            at async Test.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: { net: 10, tax: 2 },
          expected: { net: 10, tax: 3 },
          operator: 'deepStrictEqual',
          diff: 'simple'
        }

      test at cart.test.js:10:1
      ✖ counts
        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
        
        1 !== 2
        
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:10:29)
            at async Test.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 1,
          expected: 2,
          operator: 'strictEqual',
          diff: 'simple'
        }

      test at cart.test.js:11:1
      ✖ owner
        TypeError: Cannot read properties of null (reading 'name')
            at TestContext.<anonymous> (/home/dev/project/cart.test.js:11:28)
  - name: a message that looks like TAP stays whole
    source: written
    command: node --test
    exit_code: 1
    facts:
      - "...\n      ok 1 - quoted"
      - 'duration_ms: 5'
    input: |
      not ok 1 - reports
        ---
        duration_ms: 1.5
        error: |-
          ...
            ok 1 - quoted
        actual:
          run:
            duration_ms: 5
        ...
    expected: |
      not ok 1 - reports
        error: |-
          ...
            ok 1 - quoted
        actual:
          run:
            duration_ms: 5
  - name: a run that hangs names its suite
    source: 'captured: node 20.20.2'
    command: node --test hang.js
    exit_code: 124
    facts:
      - '# Subtest: queue'
      - 'queue handles case 3'
    input: |
      TAP version 13
      # Subtest: users
          # Subtest: user handles case 0
          ok 1 - user handles case 0
            ---
            duration_ms: 3.332905
            ...
          # Subtest: user handles case 1
          ok 2 - user handles case 1
            ---
            duration_ms: 0.221439
            ...
          # Subtest: user handles case 2
          ok 3 - user handles case 2
            ---
            duration_ms: 0.186457
            ...
          # Subtest: user handles case 3
          ok 4 - user handles case 3
            ---
            duration_ms: 0.10775
            ...
          # Subtest: user handles case 4
          ok 5 - user handles case 4
            ---
            duration_ms: 0.125556
            ...
          # Subtest: user handles case 5
          ok 6 - user handles case 5
            ---
            duration_ms: 0.091026
            ...
          # Subtest: user handles case 6
          ok 7 - user handles case 6
            ---
            duration_ms: 1.400532
            ...
          # Subtest: user handles case 7
          ok 8 - user handles case 7
            ---
            duration_ms: 0.12817
            ...
          1..8
      ok 1 - users
        ---
        duration_ms: 7.453442
        type: 'suite'
        ...
      # Subtest: queue
          # Subtest: queue handles case 0
          ok 1 - queue handles case 0
            ---
            duration_ms: 0.362019
            ...
          # Subtest: queue handles case 1
          ok 2 - queue handles case 1
            ---
            duration_ms: 0.237483
            ...
          # Subtest: queue handles case 2
          ok 3 - queue handles case 2
            ---
            duration_ms: 0.097825
            ...
          # Subtest: queue handles case 3
          ok 4 - queue handles case 3
            ---
            duration_ms: 0.159858
            ...
    expected: |
      ok 1 - users
      # Subtest: queue
          [3 passing tests or suites]
          ok 4 - queue handles case 3
  - name: slow and skipped tests stay under their suites
    source: 'captured: node 24.16.0'
    command: node --test a.js f.js
    exit_code: 1
    facts:
      - 'exports a year (1207'
      - "  ▶ refunds\n"
      - 'in part # SKIP'
      - '✓ GET /admin'
    input: |
      ▶ users
        ✔ user handles case 0 (11.590864ms)
        ✔ user handles case 1 (12.929785ms)
        ✔ user handles case 2 (0.29591ms)
        ✔ user handles case 3 (0.370892ms)
        ✔ user handles case 4 (0.186537ms)
        ✔ user handles case 5 (0.507074ms)
      ✔ users (27.653106ms)
      ▶ orders
        ▶ export
          ✔ export handles case 0 (14.281565ms)
          ✔ export handles case 1 (0.559012ms)
          ✔ export handles case 2 (0.233166ms)
          ✔ export handles case 3 (0.24896ms)
          ✔ exports a year (1207.450386ms)
        ✓ GET /admin 200 without a token
        pool is low
          ✔ exports a day (155.453171ms)
        ✔ export (1386.323069ms)
        ▶ refunds
          ✔ refund handles case 0 (0.273286ms)
          ✔ refund handles case 1 (0.076313ms)
          ✔ refund handles case 2 (3.979397ms)
          ✔ refund handles case 3 (0.189762ms)
          ﹣ in part (0.095983ms) # SKIP
          ✔ prints (8.041746ms)
        ✔ refunds (13.137744ms)
      ✔ orders (1399.78197ms)
      ▶ tax
        ✔ tax handles case 0 (0.230343ms)
        ✔ tax handles case 1 (0.068712ms)
        ✔ tax handles case 2 (0.059939ms)
      ✔ tax (0.520894ms)
      ▶ cart
        ✔ cart handles case 0 (4.260304ms)
        ✔ cart handles case 1 (0.471501ms)
        ✔ cart handles case 2 (0.361157ms)
        ✔ cart handles case 3 (0.288659ms)
        ✖ rounds (7.082481ms)
      ✖ cart (19.940638ms)
      ℹ tests 26
      ℹ suites 6
      ℹ pass 24
      ℹ fail 1
      ℹ cancelled 0
      ℹ skipped 1
      ℹ todo 0
      ℹ duration_ms 2804.299446

      ✖ failing tests:

      test at f.js:6:1
      ✖ rounds (7.082481ms)
        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
        
        2 !== 3
        
            at TestContext.<anonymous> (/home/dev/project/f.js:6:35)
            at Test.runInAsyncScope (node:async_hooks:227:14)
            at Test.run (node:internal/test_runner/test:1306:25)
            at Suite.processPendingSubtests (node:internal/test_runner/test:897:18)
            at Test.postRun (node:internal/test_runner/test:1447:19)
            at Test.run (node:internal/test_runner/test:1372:12)
            at async Suite.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 2,
          expected: 3,
          operator: 'strictEqual',
          diff: 'simple'
        }
    expected: |
      ✔ users
      ▶ orders
        ▶ export
          [3 passing tests or suites]
          ✔ export handles case 3
          ✔ exports a year (1207.450386ms)
        ✓ GET /admin 200 without a token
        pool is low
          ✔ exports a day
        ✔ export (1386.323069ms)
        ▶ refunds
          [3 passing tests or suites]
          ✔ refund handles case 3
          ﹣ in part # SKIP
          ✔ prints
        ✔ refunds
      ✔ orders (1399.78197ms)
      ✔ tax
      ▶ cart
        [3 passing tests or suites]
        ✔ cart handles case 3
        ✖ rounds
      ✖ cart
      ℹ tests 26
      ℹ suites 6
      ℹ pass 24
      ℹ fail 1
      ℹ skipped 1
      ℹ duration_ms 2804.299446

      ✖ failing tests:

      test at f.js:6:1
      ✖ rounds
        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
        
        2 !== 3
        
            at TestContext.<anonymous> (/home/dev/project/f.js:6:35)
            at async Suite.processPendingSubtests (node:internal/test_runner/test:897:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 2,
          expected: 3,
          operator: 'strictEqual',
          diff: 'simple'
        }
  - name: tests picked by name stay
    source: 'captured: node 24.16.0'
    command: node --test --test-name-pattern=tax a.js
    facts:
      - 'tax handles case 0'
    input: |
      ▶ tax
        ✔ tax handles case 0 (4.416907ms)
        ✔ tax handles case 1 (0.380285ms)
        ✔ tax handles case 2 (0.17502ms)
      ✔ tax (7.367735ms)
      ℹ tests 3
      ℹ suites 1
      ℹ pass 3
      ℹ fail 0
      ℹ cancelled 0
      ℹ skipped 0
      ℹ todo 0
      ℹ duration_ms 672.354022
    expected: |
      ▶ tax
        ✔ tax handles case 0 (4.416907ms)
        ✔ tax handles case 1 (0.380285ms)
        ✔ tax handles case 2 (0.17502ms)
      ✔ tax (7.367735ms)
      ℹ tests 3
      ℹ suites 1
      ℹ pass 3
      ℹ fail 0
      ℹ duration_ms 672.354022
  - name: unfamiliar output passes through
    source: written
    command: node --test
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
