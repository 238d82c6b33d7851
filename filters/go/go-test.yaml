name: go-test
description: Counts passing tests and packages with nothing to run, and removes start lines and the test runner's stack frames. Logs stay.
match:
  command: go
  subcommand: test
  exclude_args: '^-(?:[xn]$|list|gcflags)'
  # From -x, set with `go env -w`.
  exclude_output: '^WORK=/'
variables: {GOFLAGS: '$value'}
streams: [stdout, stderr]
patterns:
  result: ' *--- (?:PASS|FAIL|SKIP): '
  package: '(?:ok  |FAIL|\?   )\t\S+'
detect: ['=== RUN   \S', '(?:    )*--- (?:PASS|FAIL): \S+ \(\d+\.\d\ds\)$', 'ok  \t\S+\t', '\?   \t\S+\t\[no test files\]']
last_line: ['(?&package)', 'FAIL$']
heading: ['^=== (?:RUN|CONT|NAME) ', '^(?&result)', '^(?&package)']
pipeline:
  - action: include
    name: go-build
  - action: include
    name: test-logs
    # -v asks for the tests' logs, and an example that fails shows what it printed.
    unless_args: '^--?(?:test\.)?v(?:=true)?$'
    unless_output: '^got:$'
  - step: pauses of parallel tests
    action: remove_lines
    pattern: '^=== (?:PAUSE \S+|NAME +)$'
  - step: the start of a test that ended and printed nothing
    action: pair
    start: '^=== (?:RUN|CONT|NAME) +(?P<key>\S+)$'
    end: '^(?&result)(?P<key>\S+) \('
  - step: a verdict that the package's line repeats
    action: remove_lines
    pattern: '^(?:PASS|testing: warning: no tests to run)$'
    followed_by: '^ok  \t'
  - action: remove_lines
    pattern: '^FAIL$'
    followed_by: '^FAIL\t'
  - step: count passing tests, unless they were picked by name
    action: collapse
    unless_args: '^--?(?:test\.)?run\b'
    pattern: '^ *--- PASS: \S+ \(\d+\.\d+s\)$'
    keep_first: 1
    min: 3
    message: '[$count more passed]'
  - step: count packages with no test files
    action: tally
    pattern: '^\?   \t\S+\t\[no test files\]$'
    message: '[packages with no test files: $count]'
  - step: count packages in which nothing was picked
    action: tally
    pattern: '^ok  \t\S+\t\S+ \[no tests to run\]$'
    message: '[packages with no tests to run: $count]'
  - step: times under a second
    action: steps
    pipeline:
      - action: replace
        pattern: '^( *--- (?:PASS|SKIP): \S+) \(0\.\d+s\)$'
        replacement: '$1'
      - action: replace
        pattern: '^(ok|FAIL) *\t(\S+)(?:\t0\.\d+s)?(\s|$)'
        replacement: '$1 $2$3'
  - step: the test runner's own stack frames
    action: steps
    pipeline:
      - action: replace_text
        lines: ['(?:(?:created by )?testing\.|panic\(\{).*', '\t.*/src/(?:testing/\w+|runtime/panic)\.go:\d+.*']
        replacement: '[runner frames]'
      - action: remove_lines
        pattern: '^\[runner frames\]$'
        preceded_by: '^\[runner frames\]$'
  - step: offsets in machine code
    action: replace
    pattern: '^(\t.+\.go:\d+) \+0x[0-9a-f]+$'
    replacement: '$1'
leaves_alone: [go test -json ./..., go test -list . ./...]
tests:
  - name: passing packages
    source: 'captured: go 1.26.3'
    command: go test ./...
    input: |
      ?   	example.com/shop/api	[no test files]
      ok  	example.com/shop/cart	0.010s
      ?   	example.com/shop/db	[no test files]
      ok  	example.com/shop/price	0.008s
      ok  	example.com/shop/user	0.005s
    expected: |
      ok example.com/shop/cart
      ok example.com/shop/price
      ok example.com/shop/user
      [packages with no test files: 2]
  - name: verbose output keeps logs and skips with their tests
    source: 'captured: go 1.26.3'
    command: go test -v ./...
    input: |
      ?   	example.com/shop/api	[no test files]
      === RUN   TestSum
      === RUN   TestSum/zero
      === PAUSE TestSum/zero
      === RUN   TestSum/one
      === PAUSE TestSum/one
      === RUN   TestSum/many
      === PAUSE TestSum/many
      === CONT  TestSum/zero
      === CONT  TestSum/many
      === CONT  TestSum/one
      --- PASS: TestSum (0.00s)
          --- PASS: TestSum/zero (0.00s)
          --- PASS: TestSum/many (0.00s)
          --- PASS: TestSum/one (0.00s)
      === RUN   TestEmpty
      --- PASS: TestEmpty (0.00s)
      === RUN   TestLogs
          cart_test.go:7: cache is warm
      --- PASS: TestLogs (0.00s)
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote (0.00s)
      PASS
      ok  	example.com/shop/cart	0.006s
      ?   	example.com/shop/db	[no test files]
      === RUN   TestNew
      --- PASS: TestNew (0.00s)
      PASS
      ok  	example.com/shop/price	0.007s
      === RUN   TestNew
      --- PASS: TestNew (0.00s)
      PASS
      ok  	example.com/shop/user	0.006s
    expected: |
      --- PASS: TestSum
      [4 more passed]
      === RUN   TestLogs
          cart_test.go:7: cache is warm
      --- PASS: TestLogs
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote
      ok example.com/shop/cart
      --- PASS: TestNew
      ok example.com/shop/price
      --- PASS: TestNew
      ok example.com/shop/user
      [packages with no test files: 2]
  - name: failures stay whole
    source: 'captured: go 1.26.3'
    command: go test ./...
    exit_code: 1
    facts: ['TestRate/books', 'tax_test.go:5: rate = 19, want 7', 'want 1.01', 'FAIL example.com/shop/tax']
    input: |
      ?   	example.com/shop/api	[no test files]
      ok  	example.com/shop/cart	(cached)
      ?   	example.com/shop/db	[no test files]
      ok  	example.com/shop/price	(cached)
      --- FAIL: TestRate (0.00s)
          --- FAIL: TestRate/books (0.00s)
              tax_test.go:5: rate = 19, want 7
      --- FAIL: TestRound (0.00s)
          tax_test.go:8: got 1.005
              want 1.01
      FAIL
      FAIL	example.com/shop/tax	0.004s
      ok  	example.com/shop/user	(cached)
      FAIL
    expected: |
      ok example.com/shop/cart	(cached)
      ok example.com/shop/price	(cached)
      --- FAIL: TestRate (0.00s)
          --- FAIL: TestRate/books (0.00s)
              tax_test.go:5: rate = 19, want 7
      --- FAIL: TestRound (0.00s)
          tax_test.go:8: got 1.005
              want 1.01
      FAIL example.com/shop/tax
      ok example.com/shop/user	(cached)
      FAIL
      [packages with no test files: 2]
  - name: verbose failures
    source: 'captured: go 1.26.3'
    command: go test -v ./tax ./price
    exit_code: 1
    facts: ['TestRate/books', 'rate = 19, want 7', 'TestRound', 'got 1.005']
    input: |
      === RUN   TestRate
      === RUN   TestRate/food
      === RUN   TestRate/books
          tax_test.go:5: rate = 19, want 7
      === RUN   TestRate/toys
      --- FAIL: TestRate (0.00s)
          --- PASS: TestRate/food (0.00s)
          --- FAIL: TestRate/books (0.00s)
          --- PASS: TestRate/toys (0.00s)
      === RUN   TestRound
          tax_test.go:8: got 1.005
              want 1.01
      --- FAIL: TestRound (0.00s)
      FAIL
      FAIL	example.com/shop/tax	0.006s
      === RUN   TestNew
      --- PASS: TestNew (0.00s)
      PASS
      ok  	example.com/shop/price	(cached)
      FAIL
    expected: |
      === RUN   TestRate/books
          tax_test.go:5: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
          --- PASS: TestRate/food
          --- FAIL: TestRate/books (0.00s)
          --- PASS: TestRate/toys
      === RUN   TestRound
          tax_test.go:8: got 1.005
              want 1.01
      --- FAIL: TestRound (0.00s)
      FAIL example.com/shop/tax
      --- PASS: TestNew
      ok example.com/shop/price	(cached)
      FAIL
  - name: on a terminal
    source: 'captured: go 1.26.3'
    command: go test -v ./tax
    exit_code: 1
    terminal: true
    facts: ['TestRate/books', 'rate = 19, want 7']
    input: |
      === RUN   TestRate
      === RUN   TestRate/food
      === RUN   TestRate/books
          tax_test.go:5: rate = 19, want 7
      === RUN   TestRate/toys
      --- FAIL: TestRate (0.00s)
          --- PASS: TestRate/food (0.00s)
          --- FAIL: TestRate/books (0.00s)
          --- PASS: TestRate/toys (0.00s)
      === RUN   TestRound
          tax_test.go:8: got 1.005
              want 1.01
      --- FAIL: TestRound (0.00s)
      FAIL
      FAIL	example.com/shop/tax	0.004s
      FAIL
    expected: |
      === RUN   TestRate/books
          tax_test.go:5: rate = 19, want 7
      --- FAIL: TestRate (0.00s)
          --- PASS: TestRate/food
          --- FAIL: TestRate/books (0.00s)
          --- PASS: TestRate/toys
      === RUN   TestRound
          tax_test.go:8: got 1.005
              want 1.01
      --- FAIL: TestRound (0.00s)
      FAIL example.com/shop/tax
      FAIL
  - name: a panic keeps the test's own frame
    source: 'captured: go 1.26.3'
    command: go test -v ./tax
    exit_code: 1
    facts: ['assignment to entry in nil map', 'TestTable', 'tax_test.go:4']
    input: |
      === RUN   TestFlat
      --- PASS: TestFlat (0.00s)
      === RUN   TestTable
      --- FAIL: TestTable (0.00s)
      panic: assignment to entry in nil map [recovered, repanicked]

      goroutine 19 [running]:
      testing.tRunner.func1.2({0x55a7a0, 0x6cae30})
      	/usr/local/go/src/testing/testing.go:1974 +0x232
      testing.tRunner.func1()
      	/usr/local/go/src/testing/testing.go:1977 +0x349
      panic({0x55a7a0?, 0x6cae30?})
      	/usr/local/go/src/runtime/panic.go:860 +0x13a
      example.com/shop/tax.TestTable(0x179d487d6488?)
      	/home/dev/project/tax/tax_test.go:4 +0x28
      testing.tRunner(0x179d487d6488, 0x592e30)
      	/usr/local/go/src/testing/testing.go:2036 +0xea
      created by testing.(*T).Run in goroutine 1
      	/usr/local/go/src/testing/testing.go:2101 +0x4c5
      FAIL	example.com/shop/tax	0.006s
      FAIL
    expected: |
      --- PASS: TestFlat
      --- FAIL: TestTable (0.00s)
      panic: assignment to entry in nil map [recovered, repanicked]

      goroutine 19 [running]:
      [runner frames]
      example.com/shop/tax.TestTable(0x179d487d6488?)
      	/home/dev/project/tax/tax_test.go:4
      [runner frames]
      FAIL example.com/shop/tax
      FAIL
  - name: a timeout
    source: 'captured: go 1.26.3'
    command: go test -v -timeout 1s ./tax
    exit_code: 1
    facts: ['test timed out after 1s', 'TestTable', 'tax_test.go:3']
    input: |
      === RUN   TestTable
      panic: test timed out after 1s
      	running tests:
      		TestTable (1s)

      goroutine 18 [running]:
      testing.(*M).startAlarm.func1()
      	/usr/local/go/src/testing/testing.go:2802 +0x354
      created by time.goFunc
      	/usr/local/go/src/time/sleep.go:215 +0x2d

      goroutine 1 [chan receive]:
      testing.(*T).Run(0x1697b25d8008, {0x585b18?, 0x0?}, 0x592e20)
      	/usr/local/go/src/testing/testing.go:2109 +0x4e5
      testing.runTests.func1(0x1697b25d8008)
      	/usr/local/go/src/testing/testing.go:2585 +0x3e
      testing.tRunner(0x1697b25d8008, 0x1697b260ac58)
      	/usr/local/go/src/testing/testing.go:2036 +0xea
      testing.runTests({0x587b9d, 0x10}, {0x5890a6, 0x14}, 0x1697b2576018, {0x6cb490, 0x1, 0x1}, {0xc2c3d0824f2637bc, 0x3ba6045e, ...})
      	/usr/local/go/src/testing/testing.go:2583 +0x505
      testing.(*M).Run(0x1697b260e6e0)
      	/usr/local/go/src/testing/testing.go:2443 +0x6ac
      main.main()
      	_testmain.go:46 +0x9b

      goroutine 5 [select (no cases)]:
      example.com/shop/tax.TestTable(0x1697b25d8248?)
      	/home/dev/project/tax/tax_test.go:3 +0xf
      testing.tRunner(0x1697b25d8248, 0x592e20)
      	/usr/local/go/src/testing/testing.go:2036 +0xea
      created by testing.(*T).Run in goroutine 1
      	/usr/local/go/src/testing/testing.go:2101 +0x4c5
      FAIL	example.com/shop/tax	1.012s
      FAIL
    expected: |
      === RUN   TestTable
      panic: test timed out after 1s
      	running tests:
      		TestTable (1s)

      goroutine 18 [running]:
      [runner frames]
      created by time.goFunc
      	/usr/local/go/src/time/sleep.go:215

      goroutine 1 [chan receive]:
      [runner frames]
      main.main()
      	_testmain.go:46

      goroutine 5 [select (no cases)]:
      example.com/shop/tax.TestTable(0x1697b25d8248?)
      	/home/dev/project/tax/tax_test.go:3
      [runner frames]
      FAIL example.com/shop/tax	1.012s
      FAIL
  - name: a package that does not build
    source: 'captured: go 1.26.3'
    command: go test ./tax ./price
    exit_code: 1
    facts: ['undefined: vat', '[build failed]']
    input: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
      tax/tax.go:5:23: undefined: vat
      tax/tax.go:6:23: undefined: vat
      FAIL	example.com/shop/tax [build failed]
      ok  	example.com/shop/price	(cached)
      FAIL
    expected: |
      # example.com/shop/tax
      tax/tax.go:2:8: "os" imported and not used
      tax/tax.go:3:26: cannot use "19" (untyped string constant) as int value in return statement
      tax/tax.go:4:23: undefined: vat
        same at: tax/tax.go:5:23, tax/tax.go:6:23
      FAIL example.com/shop/tax [build failed]
      ok example.com/shop/price	(cached)
      FAIL
  - name: a name that matches nothing
    source: 'captured: go 1.26.3'
    command: go test -v -run Nothing ./...
    input: |
      ?   	example.com/shop/api	[no test files]
      testing: warning: no tests to run
      PASS
      ok  	example.com/shop/cart	0.018s [no tests to run]
      ?   	example.com/shop/db	[no test files]
      testing: warning: no tests to run
      PASS
      ok  	example.com/shop/price	0.011s [no tests to run]
      testing: warning: no tests to run
      PASS
      ok  	example.com/shop/user	0.005s [no tests to run]
    expected: |
      [packages with no test files: 2]
      [packages with no tests to run: 3]
  - name: coverage stays
    source: 'captured: go 1.26.3'
    command: go test -cover ./...
    input: |
      ?   	example.com/shop/api	[no test files]
      ok  	example.com/shop/cart	0.021s	coverage: 0.0% of statements
      ?   	example.com/shop/db	[no test files]
      ok  	example.com/shop/price	0.009s	coverage: [no statements]
      ok  	example.com/shop/user	0.007s	coverage: [no statements]
    expected: |
      ok example.com/shop/cart	coverage: 0.0% of statements
      ok example.com/shop/price	coverage: [no statements]
      ok example.com/shop/user	coverage: [no statements]
      [packages with no test files: 2]
  - name: benchmarks stay
    source: 'captured: go 1.26.3'
    command: go test -bench . -benchtime 10x -run XXX ./cart
    input: |
      goos: linux
      goarch: amd64
      pkg: example.com/shop/cart
      cpu: AMD EPYC
      BenchmarkSum-2   	      10	        98.20 ns/op
      PASS
      ok  	example.com/shop/cart	0.017s
    expected: |
      goos: linux
      goarch: amd64
      pkg: example.com/shop/cart
      cpu: AMD EPYC
      BenchmarkSum-2   	      10	        98.20 ns/op
      ok example.com/shop/cart
  - name: a parallel test that hangs is named
    source: 'captured: go 1.26.3'
    command: timeout 6 go test -v
    exit_code: 124
    input: |
      === RUN   TestWait
      === PAUSE TestWait
      === RUN   TestPush
      === PAUSE TestPush
      === RUN   TestPop
      === PAUSE TestPop
      === CONT  TestWait
      === CONT  TestPop
      --- PASS: TestPop (0.00s)
      === CONT  TestPush
      --- PASS: TestPush (0.00s)
    facts: ['TestWait']
    expected: |
      --- PASS: TestPop
      --- PASS: TestPush
      === CONT  TestWait
  - name: a variable picks tests by name
    source: 'captured: go 1.26.3'
    command: GOFLAGS='-v -run=Tax' go test
    facts: ["TestTaxE"]
    input: |
      === RUN   TestTaxA
      --- PASS: TestTaxA (0.00s)
      === RUN   TestTaxB
      --- PASS: TestTaxB (0.00s)
      === RUN   TestTaxC
      --- PASS: TestTaxC (0.00s)
      === RUN   TestTaxD
      --- PASS: TestTaxD (0.00s)
      === RUN   TestTaxE
      --- PASS: TestTaxE (0.00s)
      PASS
      ok  	shop	0.004s
    expected: |
      --- PASS: TestTaxA
      --- PASS: TestTaxB
      --- PASS: TestTaxC
      --- PASS: TestTaxD
      --- PASS: TestTaxE
      ok shop
  - name: a failure among slog's lines
    source: 'captured: go 1.26.3'
    command: go test ./...
    exit_code: 1
    facts: ["stock is low", "err=\"no rate\""]
    input: |
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=0
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=1
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=2
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=3
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=4
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=5
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=6
      time=2026-12-29T17:42:39.377Z level=WARN msg="stock is low"
      2026/12/29 17:42:39 INFO looked up rate=0
      2026/12/29 17:42:39 INFO looked up rate=1
      2026/12/29 17:42:39 INFO looked up rate=2
      2026/12/29 17:42:39 INFO looked up rate=3
      2026/12/29 17:42:39 INFO gave up err="no rate"
      --- FAIL: TestTax (0.00s)
          o_test.go:4: got 19, want 20
      FAIL
      FAIL	shop	0.005s
      FAIL
    expected: |
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=0
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=1
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=2
      time=2026-12-29T17:42:39.377Z level=WARN msg="stock is low"
      2026/12/29 17:42:39 INFO looked up rate=0
      2026/12/29 17:42:39 INFO gave up err="no rate"
      --- FAIL: TestTax (0.00s)
          o_test.go:4: got 19, want 20
      FAIL shop
      FAIL
      [7 more log lines of level info or lower]
  - name: a variable asks for those lines
    source: 'captured: go 1.26.3'
    command: LOG_LEVEL=debug go test ./...
    exit_code: 1
    facts: ["order=5"]
    input: |
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=0
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=1
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=2
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=3
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=4
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=5
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=6
      time=2026-12-29T17:42:39.377Z level=WARN msg="stock is low"
      2026/12/29 17:42:39 INFO looked up rate=0
      2026/12/29 17:42:39 INFO looked up rate=1
      2026/12/29 17:42:39 INFO looked up rate=2
      2026/12/29 17:42:39 INFO looked up rate=3
      2026/12/29 17:42:39 INFO gave up err="no rate"
      --- FAIL: TestTax (0.00s)
          o_test.go:4: got 19, want 20
      FAIL
      FAIL	shop	0.005s
      FAIL
    expected: |
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=0
      time=2026-12-29T17:42:39.376Z level=INFO msg="request completed" order=1
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=2
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=3
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=4
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=5
      time=2026-12-29T17:42:39.377Z level=INFO msg="request completed" order=6
      time=2026-12-29T17:42:39.377Z level=WARN msg="stock is low"
      2026/12/29 17:42:39 INFO looked up rate=0
      2026/12/29 17:42:39 INFO looked up rate=1
      2026/12/29 17:42:39 INFO looked up rate=2
      2026/12/29 17:42:39 INFO looked up rate=3
      2026/12/29 17:42:39 INFO gave up err="no rate"
      --- FAIL: TestTax (0.00s)
          o_test.go:4: got 19, want 20
      FAIL shop
      FAIL
