name: gotestsum
description: Counts passing tests and packages with no tests, and shortens the standard formats as for go test. Skips, failures and re-runs stay.
match:
  command: gotestsum
  exclude_args: '^(?:tool$|--watch|--debug|-list)|standard-json$'
variables: {GOFLAGS: '$value', GOTESTSUM_FORMAT: '--format $value'}
streams: [stdout, stderr]
patterns:
  passed: 'PASS \S*\.(?:Test|Example|Fuzz)\S* \(\d+\.\d+s\)$'
detect: ['(?&passed)', '∅  \S']
last_line: 'DONE \d+ (?:runs|tests)'
heading: '^=== (?:FAIL|SKIP): '
pipeline:
  - action: include
    name: go-test
  # It prints no start lines, so only the tests that passed show which one hangs.
  - step: count the passing tests of a run that ended, unless they were picked by name
    action: collapse
    when: finished
    unless_args: '^--?(?:test\.)?run\b'
    pattern: '^(?&passed)'
    keep_first: 1
    min: 3
    message: '[$count more passed]'
  - step: count packages with no tests
    action: tally
    pattern: '^(?:∅  |EMPTY )\S+(?: \((?:cached|[\d.]+m?s)\))?$'
    message: '[packages in which no test ran: $count]'
leaves_alone: [gotestsum --watch, gotestsum tool slowest, gotestsum --format standard-json]
tests:
  - name: the default format
    source: 'captured: gotestsum 1.8.2'
    command: gotestsum
    exit_code: 1
    facts: ['rate = 19, want 7', 'needs a database']
    input: |
      ∅  api
      ✓  cart (36ms)
      ∅  db
      ✖  tax (8ms)

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 1.867s
    expected: |
      ✓  cart (36ms)
      ✖  tax (8ms)

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 1.867s
      [packages in which no test ran: 2]
  - name: a line for each test
    source: 'captured: gotestsum 1.8.2'
    command: gotestsum --format testname
    exit_code: 1
    facts: ['rate = 19, want 7', 'needs a database']
    input: |
      EMPTY api
      PASS cart.TestSum (0.00s)
      PASS cart.TestEmpty (0.00s)
      PASS cart.TestAdd (0.00s)
      PASS cart.TestDrop (0.00s)
      PASS cart.TestClear (0.00s)
      PASS cart.TestWait (0.00s)
      PASS cart (cached)
      EMPTY db
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      FAIL tax.TestRate (0.00s)
      PASS tax.TestFlat (0.00s)
      FAIL tax

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 0.602s
    expected: |
      PASS cart.TestSum (0.00s)
      [5 more passed]
      PASS cart (cached)
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      FAIL tax.TestRate (0.00s)
      PASS tax.TestFlat (0.00s)
      FAIL tax

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 0.602s
      [packages in which no test ran: 2]
  - name: the format of go test -v
    source: 'captured: gotestsum 1.8.2'
    command: gotestsum --format standard-verbose
    exit_code: 1
    facts: ['rate = 19, want 7', 'needs a database']
    input: |
      ?   	example.com/shop/api	[no test files]
      === RUN   TestSum
      --- PASS: TestSum (0.00s)
      === RUN   TestEmpty
      --- PASS: TestEmpty (0.00s)
      === RUN   TestAdd
      --- PASS: TestAdd (0.00s)
      === RUN   TestDrop
      --- PASS: TestDrop (0.00s)
      === RUN   TestClear
      --- PASS: TestClear (0.00s)
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote (0.00s)
      === RUN   TestWait
      --- PASS: TestWait (0.00s)
      PASS
      ok  	example.com/shop/cart	(cached)
      ?   	example.com/shop/db	[no test files]
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      === RUN   TestFlat
      --- PASS: TestFlat (0.00s)
      FAIL
      FAIL	example.com/shop/tax	0.017s

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 0.740s
    expected: |
      --- PASS: TestSum
      [4 more passed]
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote
      --- PASS: TestWait
      ok example.com/shop/cart	(cached)
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      --- PASS: TestFlat
      FAIL example.com/shop/tax

      === Skipped
      === SKIP: cart TestRemote (0.00s)
          cart_test.go:8: needs a database

      === Failed
      === FAIL: tax TestRate (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 9 tests, 1 skipped, 1 failure in 0.740s
      [packages with no test files: 2]
  - name: a run that hangs keeps the tests that passed
    source: 'captured: gotestsum 1.8.2'
    command: timeout 6 gotestsum --format testname ./cart
    exit_code: 124
    facts: ['TestDrop']
    input: |
      PASS cart.TestSum (0.00s)
      PASS cart.TestEmpty (0.00s)
      PASS cart.TestAdd (0.00s)
      PASS cart.TestDrop (0.00s)
      PASS cart.TestClear (0.00s)
    expected: |
      PASS cart.TestSum (0.00s)
      PASS cart.TestEmpty (0.00s)
      PASS cart.TestAdd (0.00s)
      PASS cart.TestDrop (0.00s)
      PASS cart.TestClear (0.00s)
  - name: re-runs stay
    source: 'captured: gotestsum 1.8.2'
    command: gotestsum --format testname --rerun-fails=1 --packages ./tax
    exit_code: 1
    facts: ['re-run 1']
    input: |
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.01s)
      FAIL tax.TestRate (0.01s)
      PASS tax.TestFlat (0.00s)
      FAIL tax

      DONE 2 tests, 1 failure in 0.864s

      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      FAIL tax.TestRate (re-run 1) (0.00s)
      FAIL tax

      === Failed
      === FAIL: tax TestRate (0.01s)
          tax_test.go:3: rate = 19, want 7

      === FAIL: tax TestRate (re-run 1) (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 2 runs, 3 tests, 2 failures in 2.015s
    expected: |
      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.01s)
      FAIL tax.TestRate (0.01s)
      PASS tax.TestFlat (0.00s)
      FAIL tax

      DONE 2 tests, 1 failure in 0.864s

      === RUN   TestRate
          tax_test.go:3: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
      FAIL tax.TestRate (re-run 1) (0.00s)
      FAIL tax

      === Failed
      === FAIL: tax TestRate (0.01s)
          tax_test.go:3: rate = 19, want 7

      === FAIL: tax TestRate (re-run 1) (0.00s)
          tax_test.go:3: rate = 19, want 7

      DONE 2 runs, 3 tests, 2 failures in 2.015s
