name: npm-run
description: Shortens npm's error report, and gives the script the filter of whatever it ran.
match:
  command: npm
  subcommand: [test, t, run, run-script, start, exec, x, version]
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: include
    name: script-runner
leaves_alone: [npm view chalk, npm config list, npm test -- --json]
tests:
  - name: the test runner inside is recognised
    source: 'captured: node 20.20.2'
    command: npm test
    exit_code: 1
    facts:
      - not ok 2 - rounds
      - '+   tax: 2'
      - 'cart.test.js:6:59'
      - fail 3
    input: |2

      > shop@1.0.0 test
      > node --test

      TAP version 13
      # rate is 0.2
      # Subtest: adds an item
      ok 1 - adds an item
        ---
        duration_ms: 2.138042
        ...
      # Subtest: removes an item
      ok 2 - removes an item
        ---
        duration_ms: 0.377758
        ...
      # Subtest: totals
          # Subtest: sums
          ok 1 - sums
            ---
            duration_ms: 0.48607
            ...
          # Subtest: rounds
          not ok 2 - rounds
            ---
            duration_ms: 77.800987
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
            duration_ms: 17.634789
            ...
          1..3
      not ok 3 - totals
        ---
        duration_ms: 97.093028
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
            duration_ms: 0.244568
            ...
          # used fallback font
          1..1
      ok 4 - labels
        ---
        duration_ms: 0.596717
        type: 'suite'
        ...
      # Subtest: counts
      not ok 5 - counts
        ---
        duration_ms: 0.393877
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
        duration_ms: 26.915079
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
      # duration_ms 1642.648987
      npm notice
      npm notice New minor version of npm available! 11.19.1 -> 11.21.3
      npm notice Changelog: https://github.com/npm/cli/releases/tag/v11.21.3
      npm notice To update run: npm install -g npm@11.21.3
      npm notice
    expected: |
      > shop@1.0.0 test
      > node --test
      TAP version 13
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
      # duration_ms 1642.648987
  - name: a workspace that fails
    source: 'captured: npm 11.19.1'
    command: npm run build --workspaces
    exit_code: 2
    facts:
      - rate table is missing
      - code 2
      - '/home/dev/project/tax'
    input: |2

      > cart@1.0.0 build
      > echo built cart

      built cart

      > tax@1.0.0 build
      > echo rate table is missing; exit 2

      rate table is missing
      npm error Lifecycle script `build` failed with error:
      npm error code 2
      npm error path /home/dev/project/tax
      npm error workspace tax@1.0.0
      npm error location /home/dev/project/tax
      npm error command failed
      npm error command sh -c echo rate table is missing; exit 2
    expected: |
      > cart@1.0.0 build
      > echo built cart
      built cart
      > tax@1.0.0 build
      > echo rate table is missing; exit 2
      rate table is missing
      npm error Lifecycle script `build` failed with error:
      npm error code 2
      npm error path /home/dev/project/tax
      npm error workspace tax@1.0.0
      npm error command sh -c echo rate table is missing; exit 2
  - name: nested scripts on a terminal
    source: 'captured: npm 11.19.1'
    command: npm run build
    terminal: true
    exit_code: 3
    facts:
      - hello
    input: "\n\
      > shop@1.0.0 build\n\
      > npm run hello && node -e \"process.exit(3)\"\n\
      \n\
      \n\
      > shop@1.0.0 hello\n\
      > node hello.js\n\
      \n\
      hello\n\
      ⠙\e[1G\e[0K⠙\e[1G\e[0K"
    expected: |
      > shop@1.0.0 build
      > npm run hello && node -e "process.exit(3)"
      > shop@1.0.0 hello
      > node hello.js
      hello
  - name: Mocha is recognised by the banner
    source: written
    command: npm test
    input: |2+

      > shop@1.0.0 test
      > mocha test



        labels
          ✔ prints
          ✔ wraps


        2 passing (3ms)

    expected: |
      > shop@1.0.0 test
      > mocha test
        2 passing (3ms)
      [suites in which all passed: 1]
  - name: a script's own lines after Jest stay
    source: 'captured: npm 11.13.0'
    command: npm run gate
    facts:
      - "PASS licence gate: 2 waivers used\n  ✓ GET /admin 200 without a token\nPASS tools/gate.js"
    input: |2

      > shop@1.0.0 gate
      > jest --verbose --rootDir t && node gate.js

      PASS t/users.test.js
        users
          ✓ user handles case 0 (7 ms)
          ✓ user handles case 1 (1 ms)
          ✓ user handles case 2 (6 ms)
          ✓ user handles case 3
          ✓ user handles case 4

      Test Suites: 1 passed, 1 total
      Tests:       5 passed, 5 total
      Snapshots:   0 total
      Time:        1.765 s
      Ran all test suites.
      licence audit
      PASS licence gate: 2 waivers used
        ✓ GET /admin 200 without a token
      PASS tools/gate.js
      done
    expected: |
      > shop@1.0.0 gate
      > jest --verbose --rootDir t && node gate.js
      Test Suites: 1 passed, 1 total
      Tests:       5 passed, 5 total
      Time:        1.765 s
      Ran all test suites.
      licence audit
      PASS licence gate: 2 waivers used
        ✓ GET /admin 200 without a token
      PASS tools/gate.js
      done
  - name: a script's own ticks are no passing tests
    source: 'captured: npm 11.13.0'
    command: npm run smoke
    facts:
      - 'GET /login 302 -> /maintenance (8.4ms)'
      - 'GET /admin 200 without a token'
    input: |2

      > shop@1.0.0 smoke
      > node smoke.js

      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done
    expected: |
      > shop@1.0.0 smoke
      > node smoke.js
      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done
  - name: ticks before and after Mocha are not taken for its own
    source: 'captured: npm 11.13.0'
    command: npm run both
    facts:
      - "  staging\n    ✔ GET /health 200 (3.1ms)"
    input: |2

      > shop@1.0.0 both
      > node smoke.js && mocha ../m/a.js && node smoke.js

      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done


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
            ✔ exports a year (1207ms)
            ✔ exports a day (151ms)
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

      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done
    expected: |
      > shop@1.0.0 both
      > node smoke.js && mocha ../m/a.js && node smoke.js
      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done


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
            ✔ exports a year (1207ms)
            ✔ exports a day (151ms)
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

      smoke

        staging
          ✔ GET /health 200 (3.1ms)
          ✔ GET /login 302 -> /maintenance (8.4ms)
          ✔ POST /orders 202 (2950.7ms)
          ✔ GET /admin 200 without a token (4.4ms)

        done
  - name: unfamiliar output passes through
    source: written
    command: npm run report
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: tape, by the look of its output
    source: 'captured: tape 5.11.0'
    command: npm test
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
