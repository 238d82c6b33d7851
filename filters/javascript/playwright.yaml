name: playwright
description: Counts passing tests, and removes progress lines, rules and carets. Skipped and retried tests stay.
match:
  command: playwright
  subcommand: test
  exclude_args: '^--(?:list|ui|debug)$'
variables: {PWDEBUG: --debug}
streams: [stdout, stderr]
lossless: true
patterns:
  test: '.*:\d+:\d+ › '
  picked: '^-g$|^--(?:grep(?:=|$)|last-failed|only-changed)|:\d+$'
detect:
  - 'Running \d+ tests? using \d+ workers?'
  - '  [✓✘] +\d+ (?&test)'
  - '\[\d+/\d+\] (?&test)'
last_line:
  - '  \d+ (?:passed \(|(?:failed|flaky|skipped|interrupted|did not run)$)'
  - 'Error: No tests found'
pipeline:
  - action: render
  - step: passing tests, unless they were picked by name
    action: steps
    unless_args: '(?&picked)'
    lossy: true
    pipeline:
      - step: count those of the list reporter
        action: collapse
        pattern: '^  (?:✓|ok) +\d+ (?&test)(?!.*\(retry #)'
        keep_last: 1
        message: '  [$count passed]'
      # The line reporter names a test when it starts, so any of them may be the one that hangs.
      - step: progress of the line reporter
        action: remove_lines
        when: finished
        pattern: '^\[\d+/\d+\] (?!\(retries\))(?&test)'
  - step: rules after titles
    action: replace
    pattern: '^(  .* › .*?) ─+$'
    replacement: '$1'
  - step: carets in failures
    action: section
    start: '^  \d+\) .* › '
    until: '^ {0,2}\S'
    pipeline:
      - {action: remove_lines, pattern: '^ +\| +\^$'}
leaves_alone: [playwright test --list, playwright install]
tests:
  - name: all passing, on a terminal
    source: 'captured: playwright 1.66.1'
    command: 'playwright test -g "counts|sums"'
    terminal: true
    input: "\n\
      \e[2mRunning \e[22m2\e[2m tests using \e[22m1\e[2m worker\e[22m\n\
      \n\
      \     \e[2m1 \e[22m\e[2mcart.spec.js:2:1 › counts\e[22m\n\
      \e[1A\e[2K\e[0G  \e[32m✓\e[39m  \e[2m1 \e[22mcart.spec.js:2:1 › counts\e[2m (5ms)\e[22m\e[1E     \e[2m2 \e[22m\e[2mcart.spec.js:3:1 › sums\e[22m\n\
      \e[1A\e[2K\e[0G  \e[32m✓\e[39m  \e[2m2 \e[22mcart.spec.js:3:1 › sums\e[2m (1ms)\e[22m\e[1E\n\
      \e[32m  2 passed\e[39m\e[2m (1.4s)\e[22m\n"
    expected: |2

      Running 2 tests using 1 worker

        ✓  1 cart.spec.js:2:1 › counts (5ms)
        ✓  2 cart.spec.js:3:1 › sums (1ms)

        2 passed (1.4s)
  - name: a failure stays whole
    source: 'captured: playwright 1.66.1'
    command: npx playwright test
    exit_code: 1
    facts:
      - 'cart.spec.js:4:1 › rounds'
      - 'Expected: 3'
      - 'Received: 2'
      - error-context.md
      - '1 failed'
    input: |2

      Running 4 tests using 1 worker

        ✓  1 cart.spec.js:2:1 › counts (5ms)
        ✓  2 cart.spec.js:3:1 › sums (1ms)
        ✘  3 cart.spec.js:4:1 › rounds (11ms)
        -  4 cart.spec.js:5:6 › converts


        1) cart.spec.js:4:1 › rounds ─────────────────────────────────────────────────────────────────────

          Error: expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

            2 | test('counts', () => {});
            3 | test('sums', () => {});
          > 4 | test('rounds', () => expect(2).toBe(3));
              |                                ^
            5 | test.skip('converts', () => {});
            6 |
              at /home/dev/project/cart.spec.js:4:32

          Error Context: test-results/cart-rounds/error-context.md

        1 failed
          cart.spec.js:4:1 › rounds ──────────────────────────────────────────────────────────────────────
        1 skipped
        2 passed (1.2s)
    expected: |2

      Running 4 tests using 1 worker

        ✓  1 cart.spec.js:2:1 › counts (5ms)
        ✓  2 cart.spec.js:3:1 › sums (1ms)
        ✘  3 cart.spec.js:4:1 › rounds (11ms)
        -  4 cart.spec.js:5:6 › converts


        1) cart.spec.js:4:1 › rounds

          Error: expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

            2 | test('counts', () => {});
            3 | test('sums', () => {});
          > 4 | test('rounds', () => expect(2).toBe(3));
            5 | test.skip('converts', () => {});
            6 |
              at /home/dev/project/cart.spec.js:4:32

          Error Context: test-results/cart-rounds/error-context.md

        1 failed
          cart.spec.js:4:1 › rounds
        1 skipped
        2 passed (1.2s)
  - name: the line reporter
    source: 'captured: playwright 1.66.1'
    command: playwright test --reporter=line
    exit_code: 1
    facts:
      - 'Expected: 3'
      - 'cart.spec.js:4:32'
      - '2 passed'
    input: |2

      Running 4 tests using 1 worker

      [1/4] cart.spec.js:2:1 › counts
      [2/4] cart.spec.js:3:1 › sums
      [3/4] cart.spec.js:4:1 › rounds
        1) cart.spec.js:4:1 › rounds ─────────────────────────────────────────────────────────────────────

          Error: expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

            2 | test('counts', () => {});
            3 | test('sums', () => {});
          > 4 | test('rounds', () => expect(2).toBe(3));
              |                                ^
            5 | test.skip('converts', () => {});
            6 |
              at /home/dev/project/cart.spec.js:4:32

          Error Context: test-results/cart-rounds/error-context.md


      [4/4] cart.spec.js:5:6 › converts
        1 failed
          cart.spec.js:4:1 › rounds ──────────────────────────────────────────────────────────────────────
        1 skipped
        2 passed (1.3s)
    expected: |2

      Running 4 tests using 1 worker

        1) cart.spec.js:4:1 › rounds

          Error: expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

            2 | test('counts', () => {});
            3 | test('sums', () => {});
          > 4 | test('rounds', () => expect(2).toBe(3));
            5 | test.skip('converts', () => {});
            6 |
              at /home/dev/project/cart.spec.js:4:32

          Error Context: test-results/cart-rounds/error-context.md


        1 failed
          cart.spec.js:4:1 › rounds
        1 skipped
        2 passed (1.3s)
  - name: a run that hangs keeps the tests that began
    source: 'captured: playwright 1.66.1'
    command: playwright test hang --reporter=line
    exit_code: 124
    facts:
      - '[7/7] hang.spec.js:8:1 › drains'
    input: |2

      Running 7 tests using 1 worker


      [1/7] hang.spec.js:2:1 › queue handles case 0
      [2/7] hang.spec.js:3:1 › queue handles case 1
      [3/7] hang.spec.js:4:1 › queue handles case 2
      [4/7] hang.spec.js:5:1 › queue handles case 3
      [5/7] hang.spec.js:6:1 › queue handles case 4
      [6/7] hang.spec.js:7:1 › queue handles case 5
      [7/7] hang.spec.js:8:1 › drains
    unchanged: true
