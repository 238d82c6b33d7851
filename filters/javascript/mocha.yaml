name: mocha
description: Counts passing tests and suites in which all passed, and removes Mocha's own stack frames. Pending and slow tests stay.
match:
  command: [mocha, _mocha, ts-mocha]
  exclude_args: '^(?:--dry-run|--list-\w+|--full-trace|init)$'
variables: {MOCHA_OPTIONS: '$value'}
streams: [stdout, stderr]
lossless: true
patterns:
  # Mocha gives the time only of a test that it finds slow.
  untimed: '(?!.*\(\d+m?s\)$).*'
  title: '(?![-✔✓ ]|\d+\) ).+'
  banner: '[>$] (?:[^&;|]*[ /])?mocha(?: |$)'
# Many programs print ticks, so only a script's banner shows where Mocha begins.
detect: '(?&banner)'
last_line: '  \d+ (?:passing \(\d+m?[smh]\)|pending|failing)$'
pipeline:
  - action: render
  - action: include
    name: test-logs
  - action: include
    name: node-stack
    lossy: true
  - step: the summary and the failures
    action: section
    start: '^  \d+ passing \('
    until: '^(?&banner)'
    pipeline:
      - step: blank lines between failures
        action: remove_lines
        pattern: '^$'
        followed_by: '^  \d+\) '
        or_last: true
      - action: include
        name: coverage-table
    otherwise:
      - step: passing tests, unless they were picked by name
        action: steps
        unless_args: '^-[gf]$|^--f?grep'
        lossy: true
        pipeline:
          # A suite has ended once the next begins, or two blank lines lead to the summary.
          - step: mark the suites in which all passed
            action: replace_text
            lines: ['', '  (?&title)', some: '(?:    +(?&title)\n)*    +✔ (?&untimed)']
            followed_by: '^\n(?:  (?&title))?\n'
            replacement: '[suite passed]'
          - step: count those suites
            action: tally
            pattern: '^\[suite passed\]$'
            message: '[suites in which all passed: $count]'
          - step: count the passing tests of other suites
            action: collapse
            pattern: '^(?P<key>(?P<indent>(?:  ){2,})[✔✓]) (?&untimed)'
            keep_last: 1
            message: '$indent[$count passed]'
      - step: blank lines
        action: remove_lines
        pattern: '^$'
leaves_alone: [mocha --dry-run, mocha --reporter json]
tests:
  - name: all passing
    source: 'captured: mocha 12.0.3'
    command: mocha -g labels
    input: |2+


        labels
          ✔ prints
          ✔ wraps
          ✔ folds


        3 passing (33ms)

    expected: |2
        labels
          ✔ prints
          ✔ wraps
          ✔ folds
        3 passing (33ms)
  - name: failures, output and pending tests stay
    source: 'captured: mocha 12.0.3'
    command: npx mocha
    exit_code: 2
    facts:
      - 'rounds:'
      - '+   tax: 2'
      - 'test/cart.js:7:61'
      - rate is 0.2
      - 'reading ''name'''
      - '- converts'
      - '2 failing'
    input: |2+


        cart
          ✔ counts
          ✔ is empty
          1) owner
          totals
            ✔ sums
      rate is 0.2
            2) rounds
            - converts

        labels
          ✔ prints
          ✔ wraps
          ✔ folds


        6 passing (88ms)
        1 pending
        2 failing

        1) cart
             owner:
           TypeError: Cannot read properties of null (reading 'name')
            at Context.<anonymous> (test/cart.js:10:26)
            at process.processImmediate (node:internal/timers:483:21)

        2) cart
             totals
               rounds:

            AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
      + actual - expected

        {
          net: 10,
      +   tax: 2
      -   tax: 3
        }
            + expected - actual

             {
               "net": 10
            -  "tax": 2
            +  "tax": 3
             }
            
            at Context.<anonymous> (test/cart.js:7:61)
            at process.processImmediate (node:internal/timers:483:21)



    expected: |2
        cart
          ✔ counts
          ✔ is empty
          1) owner
          totals
            ✔ sums
      rate is 0.2
            2) rounds
            - converts
        6 passing (88ms)
        1 pending
        2 failing
        1) cart
             owner:
           TypeError: Cannot read properties of null (reading 'name')
            at Context.<anonymous> (test/cart.js:10:26)
        2) cart
             totals
               rounds:

            AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
      + actual - expected

        {
          net: 10,
      +   tax: 2
      -   tax: 3
        }
            + expected - actual

             {
               "net": 10
            -  "tax": 2
            +  "tax": 3
             }
            
            at Context.<anonymous> (test/cart.js:7:61)
      [suites in which all passed: 1]
  - name: on a terminal
    source: 'captured: mocha 12.0.3'
    command: mocha -g totals
    terminal: true
    exit_code: 1
    facts:
      - 'rounds:'
      - 'test/cart.js:7:61'
      - '1 failing'
    input: "\n\
      \e[0m\e[0m\n\
      \e[0m  cart\e[0m\n\
      \e[0m    totals\e[0m\n\
      \    \e[32m  \e[32m✔\e[39m\e[0m\e[90m sums\e[0m\n\
      rate is 0.2\n\
      \    \e[31m  1) rounds\e[0m\n\
      \    \e[36m  - converts\e[0m\n\
      \n\
      \n\
      \e[92m \e[0m\e[32m 1 passing\e[0m\e[90m (20ms)\e[0m\n\
      \e[36m \e[0m\e[36m 1 pending\e[0m\n\
      \e[31m  1 failing\e[0m\n\
      \n\
      \e[0m  1) cart\n\
      \       totals\n\
      \         rounds:\n\
      \n\
      \      \e[31mAssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:\n\
      \e[32m+ actual\e[39m \e[31m- expected\e[39m\n\
      \n\
      \  {\n\
      \    net: 10,\n\
      \e[32m+\e[39m   tax: 2\n\
      \e[31m-\e[39m   tax: 3\n\
      \  }\e[0m\n\
      \      \e[32m+ expected\e[0m \e[31m- actual\e[0m\n\
      \n\
      \       {\n\
      \         \"net\": 10\n\
      \      \e[31m-  \"tax\": 2\e[0m\n\
      \      \e[32m+  \"tax\": 3\e[0m\n\
      \       }\n\
      \      \e[0m\e[90m\n\
      \      at Context.<anonymous> (test/cart.js:7:61)\n\
      \      at process.processImmediate (node:internal/timers:483:21)\n\
      \e[0m\n\
      \n\
      \n"
    expected: |2
        cart
          totals
            ✔ sums
      rate is 0.2
            1) rounds
            - converts
        1 passing (20ms)
        1 pending
        1 failing
        1) cart
             totals
               rounds:

            AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
      + actual - expected

        {
          net: 10,
      +   tax: 2
      -   tax: 3
        }
            + expected - actual

             {
               "net": 10
            -  "tax": 2
            +  "tax": 3
             }
            
            at Context.<anonymous> (test/cart.js:7:61)
  - name: a file that does not load
    source: 'captured: mocha 12.0.3'
    command: mocha broken.js
    exit_code: 1
    facts:
      - 'Cannot find module ''./missing'''
      - 'broken.js:1:1'
    input: |2

       Exception during run: Error: Cannot find module './missing'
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
          at cjsLoader (node:internal/modules/esm/translators:298:15)
          at ModuleWrap.<anonymous> (node:internal/modules/esm/translators:240:7)
          at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
          at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
          at async formattedImport (/home/dev/project/node_modules/mocha/lib/nodejs/esm-utils.cjs:11:14)
          at async Object.requireModule [as requireOrImport] (/home/dev/project/node_modules/mocha/lib/nodejs/esm-utils.cjs:106:30)
          at async exports.loadFilesAsync (/home/dev/project/node_modules/mocha/lib/nodejs/esm-utils.cjs:182:20)
          at async singleRun (/home/dev/project/node_modules/mocha/lib/cli/run-helpers.cjs:174:3)
          at async exports.handler (/home/dev/project/node_modules/mocha/lib/cli/run.cjs:143:5) {
        code: 'MODULE_NOT_FOUND',
        requireStack: [ '/home/dev/project/broken.js' ]
      }
    expected: |2
       Exception during run: Error: Cannot find module './missing'
      Require stack:
      - /home/dev/project/broken.js
          at Object.<anonymous> (/home/dev/project/broken.js:1:1)
          at async exports.handler (/home/dev/project/node_modules/mocha/lib/cli/run.cjs:143:5) {
        code: 'MODULE_NOT_FOUND',
        requireStack: [ '/home/dev/project/broken.js' ]
      }
  - name: ticks that follow the summary belong to another program
    source: written
    command: mocha
    input: |2
        cart
          ✔ counts

        1 passing (3ms)

          ✔ uploaded the report
    expected: |2
        cart
          ✔ counts
        1 passing (3ms)

          ✔ uploaded the report
  - name: slow tests and a test's own ticks stay
    source: 'captured: mocha 12.0.3'
    command: mocha --slow 200 a.js
    facts:
      - 'exports a year (1'
      - '✓ GET /admin 200 without a token'
      - 'pool is low'
      - "    refunds\n"
    input: |2


        users
          ✔ user handles case 0
          ✔ user handles case 1
          ✔ user handles case 2
          ✔ user handles case 3
          ✔ user handles case 4
          ✔ user handles case 5

        orders
          export
            ✔ export handles case 0
            ✔ export handles case 1
            ✔ export handles case 2
            ✔ export handles case 3
            ✔ exports a year (1210ms)
            ✔ exports a day (152ms)
          refunds
            ✔ refund handles case 0
            ✔ refund handles case 1
            ✔ refund handles case 2
            ✔ refund handles case 3
            - in part
        ✓ GET /admin 200 without a token
        pool is low
            ✔ prints

        tax
          ✔ tax handles case 0
          ✔ tax handles case 1
          ✔ tax handles case 2


        20 passing (1s)
        1 pending
    expected: |2
        orders
          export
            [3 passed]
            ✔ export handles case 3
            ✔ exports a year (1210ms)
            ✔ exports a day (152ms)
          refunds
            [3 passed]
            ✔ refund handles case 3
            - in part
        ✓ GET /admin 200 without a token
        pool is low
            ✔ prints
        20 passing (1s)
        1 pending
      [suites in which all passed: 2]
  - name: a run that dies in process.exit names its last suite
    source: 'captured: mocha 12.0.3'
    command: mocha exit.js
    facts:
      - 'server'
    input: |2


        users
          ✔ user handles case 0
          ✔ user handles case 1
          ✔ user handles case 2
          ✔ user handles case 3
          ✔ user handles case 4
          ✔ user handles case 5
          ✔ user handles case 6
          ✔ user handles case 7

        server
    expected: |2
        server
      [suites in which all passed: 1]
  - name: a run that hangs names the last test that ended
    source: 'captured: mocha 12.0.3'
    command: mocha -t 0 hang.js
    exit_code: 124
    facts:
      - "  queue\n"
      - 'queue handles case 3'
    input: |2


        users
          ✔ user handles case 0
          ✔ user handles case 1
          ✔ user handles case 2
          ✔ user handles case 3
          ✔ user handles case 4
          ✔ user handles case 5
          ✔ user handles case 6
          ✔ user handles case 7

        queue
          ✔ queue handles case 0
          ✔ queue handles case 1
          ✔ queue handles case 2
          ✔ queue handles case 3
    expected: |2
        queue
          [3 passed]
          ✔ queue handles case 3
      [suites in which all passed: 1]
  - name: tests picked by name stay
    source: 'captured: mocha 12.0.3'
    command: mocha -g user a.js
    facts:
      - 'user handles case 0'
    input: |2


        users
          ✔ user handles case 0
          ✔ user handles case 1
          ✔ user handles case 2
          ✔ user handles case 3
          ✔ user handles case 4
          ✔ user handles case 5


        6 passing (22ms)
    expected: |2
        users
          ✔ user handles case 0
          ✔ user handles case 1
          ✔ user handles case 2
          ✔ user handles case 3
          ✔ user handles case 4
          ✔ user handles case 5
        6 passing (22ms)
  - name: unfamiliar output passes through
    source: written
    command: mocha
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
