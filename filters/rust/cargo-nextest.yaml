name: cargo-nextest
description: Counts passing tests, and removes build progress, rules and the harness lines around a failure's output.
match:
  command: cargo
  subcommand: [nextest run, nextest r]
  exclude_args: '^(?:-v+$|-h$|--verbose|--message-format|--status-level|--final-status-level)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables:
  CARGO_TERM_VERBOSE: --verbose
  NEXTEST_VERBOSE: --verbose
  NEXTEST_STATUS_LEVEL: --status-level
  NEXTEST_FINAL_STATUS_LEVEL: --final-status-level
streams: [stdout, stderr]
patterns:
  option_with_value: '-[pPFj]|--(?:package|profile|features|test|bin|exclude|retries|manifest-path)'
  rule: '^(?:─{12}|-{12})$'
detect: [' Nextest run ID ', '        PASS \[ +\d+\.\d+s\] ']
last_line: ['     Summary \[ *\d+\.\d+s\] ', 'error: (?:test run failed|could not compile|no tests to run)']
pipeline:
  - action: render
  - step: the build
    action: header
    until: ['(?&rule)', '^ Nextest run ID ', '^    Starting \d+ tests? ', '^ +[A-Z]+ \[ +\d']
    pipeline:
      - action: include
        name: rust-warnings
      - action: include
        name: cargo-build
  - step: rules, the run's ID and the progress bar
    action: remove_lines
    pattern:
      - '(?&rule)'
      - '^ Nextest run ID \S+ with nextest profile: default$'
      - '^     Running \[ *\d+:\d\d:\d\d\] '
  - step: the end of a build that led to tests
    action: remove_lines
    pattern: '^Finished `test` profile in '
    followed_by: '^    Starting \d+ tests? '
  - step: count the passing tests of a run that ended, unless they were picked
    action: collapse
    when: finished
    unless_args: ['^(?!(?:(?&option_with_value)|nextest|\+\S+) )\S+ [^-]', '^(?:-E|--filter)']
    pattern: '^        PASS \[ +\d+\.\d+s\] '
    min: 4
    message: '[$count passed]'
  - step: the harness's lines around a failure's output
    action: steps
    pipeline:
      - action: replace_text
        lines: ['', '    running 1 test']
      - action: replace_text
        lines:
          - some: ['', '    failures:']
          - ' {8}\S+'
          - ''
          - '    test result: FAILED\. 0 passed; 1 failed; .+'
          - ''
  - action: include
    name: rust-backtrace
  - step: times under a second
    action: replace
    pattern: '^ +([A-Z]+) \[ +0\.\d+s\] (?:\( *\d+/\d+\) )?'
    replacement: '$1 '
leaves_alone: [cargo nextest list]
tests:
  - name: a passing run
    source: 'captured: cargo-nextest 0.9.132'
    command: cargo nextest run
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.07s
      ────────────
       Nextest run ID b81e77a7-db6b-436c-a776-d1404ae15ae4 with nextest profile: default
          Starting 5 tests across 2 binaries (1 test skipped)
              PASS [   0.040s] (1/5) stock tests::empty
              PASS [   0.040s] (2/5) stock tests::pair
              PASS [   0.048s] (3/5) stock tests::single
              PASS [   0.049s] (4/5) stock tests::triple
              PASS [   0.454s] (5/5) stock tests::overflow
      ────────────
           Summary [   0.455s] 5 tests run: 5 passed, 1 skipped
    expected: |2
          Starting 5 tests across 2 binaries (1 test skipped)
      [5 passed]
           Summary [   0.455s] 5 tests run: 5 passed, 1 skipped
  - name: a failure keeps both streams
    source: 'captured: cargo-nextest 0.9.132'
    command: cargo nextest run --no-fail-fast
    exit_code: 100
    facts: ['tests::rounds', 'shelf 7', 'lost a bolt', 'src/lib.rs:14:69', '5 passed, 1 failed']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.05s
      ────────────
       Nextest run ID 2001e551-7948-4b88-be61-b96c2a7c0740 with nextest profile: default
          Starting 6 tests across 2 binaries (1 test skipped)
              PASS [   0.037s] (1/6) stock tests::empty
              PASS [   0.056s] (2/6) stock tests::pair
              PASS [   0.572s] (3/6) stock tests::overflow
              PASS [   0.043s] (4/6) stock tests::single
              PASS [   0.056s] (5/6) stock tests::triple
              FAIL [   0.707s] (6/6) stock tests::rounds
        stdout ───

          running 1 test
          test inner ... ok

          shelf 7
          test tests::rounds ... FAILED

          failures:

          failures:
              tests::rounds

          test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.65s

        stderr ───

          thread 'tests::rounds' (19187) panicked at src/lib.rs:14:69:
          assertion `left == right` failed: lost a bolt
            left: 4
           right: 5
          stack backtrace:
             0: __rustc::rust_begin_unwind
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
             1: core::panicking::panic_fmt
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
             2: core::panicking::assert_failed_inner
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:434:23
             3: core::panicking::assert_failed::<u32, u32>
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:394:5
             4: stock::tests::rounds
                       at ./src/lib.rs:14:69
             5: stock::tests::rounds::{{closure}}
                       at ./src/lib.rs:14:24
             6: core::ops::function::FnOnce::call_once
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
             7: <fn() -> core::result::Result<(), alloc::string::String> as core::ops::function::FnOnce<()>>::call_once
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
          note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.

      ────────────
           Summary [   0.819s] 6 tests run: 5 passed, 1 failed, 1 skipped
              FAIL [   0.707s] (6/6) stock tests::rounds
      error: test run failed
    expected: |2
          Starting 6 tests across 2 binaries (1 test skipped)
      [5 passed]
      FAIL stock tests::rounds
        stdout ───
          test inner ... ok

          shelf 7
          test tests::rounds ... FAILED
        stderr ───

          thread 'tests::rounds' panicked at src/lib.rs:14:69:
          assertion `left == right` failed: lost a bolt
            left: 4
           right: 5
          stack backtrace:
             4: stock::tests::rounds
                       at ./src/lib.rs:14:69
             5: stock::tests::rounds::{{closure}}
                       at ./src/lib.rs:14:24

           Summary [   0.819s] 6 tests run: 5 passed, 1 failed, 1 skipped
      FAIL stock tests::rounds
      error: test run failed
  - name: a failure on a terminal (its final screen)
    source: 'captured: cargo-nextest 0.9.132'
    command: cargo nextest run
    exit_code: 100
    terminal: true
    facts: ['lost a bolt', '1 failed']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.04s
      ────────────
       Nextest run ID e3c914fe-80c5-4bbc-8d79-12590fd7c509 with nextest profile: default
          Starting 6 tests across 2 binaries (1 test skipped)
              PASS [   0.073s] stock tests::empty
              PASS [   0.045s] stock tests::pair
              FAIL [   0.319s] stock tests::rounds
        stdout ───

          running 1 test
          test inner ... ok

          shelf 7
          test tests::rounds ... FAILED

          failures:

          failures:
              tests::rounds

          test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.28s

        stderr ───

          thread 'tests::rounds' (19256) panicked at src/lib.rs:14:69:
          assertion `left == right` failed: lost a bolt
            left: 4
           right: 5
          stack backtrace:
             0: __rustc::rust_begin_unwind
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
             1: core::panicking::panic_fmt
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
             2: core::panicking::assert_failed_inner
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:434:23
             3: core::panicking::assert_failed::<u32, u32>
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:394:5
             4: stock::tests::rounds
                       at ./src/lib.rs:14:69
             5: stock::tests::rounds::{{closure}}
                       at ./src/lib.rs:14:24
             6: core::ops::function::FnOnce::call_once
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
             7: <fn() -> core::result::Result<(), alloc::string::String> as core::ops::function::FnOnce<()>>::call_once
                       at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
          note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.

        Cancelling due to test failure: 1 test still running
              PASS [   0.585s] stock tests::overflow
      ────────────
           Summary [   0.586s] 4/6 tests run: 3 passed, 1 failed, 1 skipped
              FAIL [   0.319s] stock tests::rounds
      warning: 2/6 tests were not run due to test failure (run with --no-fail-fast to run all tests, or run with --max-fail)
      error: test run failed
    expected: |2
          Starting 6 tests across 2 binaries (1 test skipped)
      PASS stock tests::empty
      PASS stock tests::pair
      FAIL stock tests::rounds
        stdout ───
          test inner ... ok

          shelf 7
          test tests::rounds ... FAILED
        stderr ───

          thread 'tests::rounds' panicked at src/lib.rs:14:69:
          assertion `left == right` failed: lost a bolt
            left: 4
           right: 5
          stack backtrace:
             4: stock::tests::rounds
                       at ./src/lib.rs:14:69
             5: stock::tests::rounds::{{closure}}
                       at ./src/lib.rs:14:24

        Cancelling due to test failure: 1 test still running
      PASS stock tests::overflow
           Summary [   0.586s] 4/6 tests run: 3 passed, 1 failed, 1 skipped
      FAIL stock tests::rounds
      warning: 2/6 tests were not run due to test failure (run with --no-fail-fast to run all tests, or run with --max-fail)
      error: test run failed
  - name: an abort
    source: 'captured: cargo-nextest 0.9.132'
    command: cargo nextest run
    exit_code: 100
    facts: ['SIGABRT', 'tests::walks']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.05s
      ────────────
       Nextest run ID 465ff8f3-9b10-4f7d-89c3-d59aa36b81ab with nextest profile: default
          Starting 6 tests across 2 binaries (1 test skipped)
              PASS [   0.023s] (1/6) stock tests::empty
              PASS [   0.035s] (2/6) stock tests::pair
              PASS [   0.043s] (3/6) stock tests::single
              PASS [   0.031s] (4/6) stock tests::triple
           SIGABRT [   0.031s] (5/6) stock tests::walks
        stdout ───

          running 1 test

          (test aborted with signal 6: SIGABRT)

        Cancelling due to test failure: 1 test still running
              PASS [   0.341s] (6/6) stock tests::overflow
      ────────────
           Summary [   0.342s] 6 tests run: 5 passed, 1 failed, 1 skipped
           SIGABRT [   0.031s] (5/6) stock tests::walks
      error: test run failed
    expected: |2
          Starting 6 tests across 2 binaries (1 test skipped)
      [4 passed]
      SIGABRT stock tests::walks
        stdout ───

          (test aborted with signal 6: SIGABRT)

        Cancelling due to test failure: 1 test still running
      PASS stock tests::overflow
           Summary [   0.342s] 6 tests run: 5 passed, 1 failed, 1 skipped
      SIGABRT stock tests::walks
      error: test run failed
  - name: a test that hangs is named
    source: 'captured: cargo-nextest 0.9.132'
    command: timeout 6 cargo nextest run
    exit_code: 124
    facts: ['tests::wait']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.02s
      ────────────
       Nextest run ID e357f21c-584f-42ae-8ce9-ce27f1d9b34d with nextest profile: default
          Starting 6 tests across 3 binaries (1 test skipped)
              PASS [   0.028s] (1/6) stock tests::many
              PASS [   0.032s] (2/6) stock tests::empty
              PASS [   0.018s] (3/6) stock tests::single
              PASS [   0.028s] (4/6) stock tests::pair
              PASS [   0.015s] (5/6) stock tests::triple
        Cancelling due to signal: 1 test still running
           SIGTERM [   5.499s] (6/6) stock tests::wait
        stdout ───

          running 1 test

          (test aborted with signal 15: SIGTERM)

      ────────────
           Summary [   5.558s] 6 tests run: 5 passed, 1 failed, 1 skipped
           SIGTERM [   5.499s] (6/6) stock tests::wait
      error: test run failed
    expected: |2
          Starting 6 tests across 3 binaries (1 test skipped)
      PASS stock tests::many
      PASS stock tests::empty
      PASS stock tests::single
      PASS stock tests::pair
      PASS stock tests::triple
        Cancelling due to signal: 1 test still running
           SIGTERM [   5.499s] (6/6) stock tests::wait
        stdout ───

          (test aborted with signal 15: SIGTERM)

           Summary [   5.558s] 6 tests run: 5 passed, 1 failed, 1 skipped
           SIGTERM [   5.499s] (6/6) stock tests::wait
      error: test run failed
