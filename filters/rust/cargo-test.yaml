name: cargo-test
description: Counts the passing tests of a run that ended, and removes build progress and the excerpts of warnings. Captured output stays.
match:
  command: cargo
  subcommand: [test, t, bench]
  exclude_args: '^(?:-v+$|-h$|--verbose|--message-format|--list|--format|--report-time)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables: {CARGO_TERM_VERBOSE: --verbose}
streams: [stdout, stderr]
patterns:
  target: '(?:     Running .+ \(\S+\)|   Doc-tests \S+)$'
  running: 'running \d+ tests?$'
  captured: '---- .+ std(?:out|err) ----$'
  list: '(?:failures|successes):$'
  option_with_value: '-[pFj]|--(?:package|profile|features|test|bin|exclude|manifest-path|test-threads)'
detect: ['     Running .+/deps/\w+-[0-9a-f]{16}\)$', '(?&running)', 'test \S+ \.\.\. (?:ok|FAILED)$']
last_line: ['test result: ', 'error: (?:(?:doc)?test failed|could not compile)', '  Executable ']
pipeline:
  - action: render
  - step: the build
    action: header
    until: ['^(?&target)', '^(?&running)', '^(?&captured)', '^test ']
    pipeline:
      - action: include
        name: rust-warnings
      - action: include
        name: cargo-build
  - step: the end of a build that led to tests
    action: remove_lines
    pattern: '^Finished `test` profile in '
    followed_by: '^(?&target)'
  - action: include
    name: test-logs
  - action: include
    name: rust-backtrace
  - step: blank lines around the harness's own
    action: steps
    pipeline:
      - action: remove_lines
        pattern: '^$'
        followed_by: ['^(?&running)', '^(?&captured)', '^(?&list)', '^test result: ', '^thread ''']
      - action: remove_lines
        pattern: '^$'
        preceded_by: '^test result: '
  - step: the heading above captured output
    action: remove_lines
    pattern: '^failures:$'
    followed_by: '^(?&captured)'
  - step: the start of a target with no test to run
    action: remove_lines
    pattern: '^running 0 tests$'
    followed_by: '^test result: '
  - step: results, apart from what tests printed
    action: section
    start: '^(?&captured)'
    until: '^(?&list)'
    otherwise:
      # Parallel tests have no start lines, so only those that passed show which one hung or crashed.
      - step: count the passing tests of a run that ended, unless they were picked by name
        action: collapse
        when: finished
        unless_output: '^  process didn''t exit successfully: '
        unless_args: '^(?!(?:(?&option_with_value)|\+\S+) )\S+ [^-][^=]*$'
        pattern: '^test (?:(?! \.\.\. ).)+ \.\.\. ok$'
        min: 4
        message: '[$count passed]'
      - step: zeros and times under a second in a summary
        action: section
        start: '^test result: '
        while: '^test result: '
        pipeline:
          - action: replace
            pattern: '; (?:0 (?:ignored|measured|filtered out)|finished in 0\.\d+s)'
      - step: the path of a test binary
        action: replace
        pattern: '^     (Running .+ \()\S*/deps/(\w+)-[0-9a-f]{16}\)$'
        replacement: '$1$2)'
leaves_alone: [cargo test -- --list, cargo test --message-format json]
tests:
  - name: a passing run keeps each summary and the ignored test
    source: 'captured: cargo 1.95.0'
    command: cargo test
    input: |2
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `test` profile [unoptimized + debuginfo] target(s) in 1.73s
           Running unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)

      running 6 tests
      test tests::empty ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::stored ... ignored, needs a database
      test tests::triple ... ok
      test tests::overflow - should panic ... ok

      test result: ok. 5 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.39s

           Running unittests src/main.rs (target/debug/deps/stock-94babcc5b5f56d72)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

         Doc-tests stock

      running 1 test
      test src/lib.rs - total (line 1) ... ok

      test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.32s
    expected: |
      Running unittests src/lib.rs (stock)
      running 6 tests
      test tests::empty ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::stored ... ignored, needs a database
      test tests::triple ... ok
      test tests::overflow - should panic ... ok
      test result: ok. 5 passed; 0 failed; 1 ignored
      Running unittests src/main.rs (stock)
      test result: ok. 0 passed; 0 failed
         Doc-tests stock
      running 1 test
      test src/lib.rs - total (line 1) ... ok
      test result: ok. 1 passed; 0 failed
  - name: a failure keeps its captured output
    source: 'captured: cargo 1.95.0'
    command: cargo test
    exit_code: 101
    facts: ['tests::rounds', 'test inner ... ok', 'shelf 7', 'lost a bolt', 'left: 4', 'src/lib.rs:14:69', '5 passed']
    input: |2
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `test` profile [unoptimized + debuginfo] target(s) in 1.25s
           Running unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)

      running 7 tests
      test tests::empty ... ok
      test tests::pair ... ok
      test tests::overflow - should panic ... ok
      test tests::rounds ... FAILED
      test tests::stored ... ignored, needs a database
      test tests::single ... ok
      test tests::triple ... ok

      failures:

      ---- tests::rounds stdout ----
      test inner ... ok

      shelf 7

      thread 'tests::rounds' (19055) panicked at src/lib.rs:14:69:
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


      failures:
          tests::rounds

      test result: FAILED. 5 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.31s

      error: test failed, to rerun pass `--lib`
    expected: |
      Running unittests src/lib.rs (stock)
      running 7 tests
      test tests::empty ... ok
      test tests::pair ... ok
      test tests::overflow - should panic ... ok
      test tests::rounds ... FAILED
      test tests::stored ... ignored, needs a database
      test tests::single ... ok
      test tests::triple ... ok
      ---- tests::rounds stdout ----
      test inner ... ok

      shelf 7
      thread 'tests::rounds' panicked at src/lib.rs:14:69:
      assertion `left == right` failed: lost a bolt
        left: 4
       right: 5
      stack backtrace:
         4: stock::tests::rounds
                   at ./src/lib.rs:14:69
         5: stock::tests::rounds::{{closure}}
                   at ./src/lib.rs:14:24
      failures:
          tests::rounds
      test result: FAILED. 5 passed; 1 failed; 1 ignored
      error: test failed, to rerun pass `--lib`
  - name: a failure on a terminal
    source: 'captured: cargo 1.95.0'
    command: cargo test
    exit_code: 101
    terminal: true
    facts: ['lost a bolt', 'right: 5', '1 failed']
    input: "\e[1m\e[92m    Finished\e[0m `test` profile [unoptimized + debuginfo] target(s) in 0.03s\n\
      \e[1m\e[92m     Running\e[0m unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)\n\
      \n\
      running 7 tests\n\
      test tests::empty ... \e[32mok\e(B\e[m\n\
      test tests::pair ... \e[32mok\e(B\e[m\n\
      test tests::rounds ... \e[31mFAILED\e(B\e[m\n\
      test tests::overflow - should panic ... \e[32mok\e(B\e[m\n\
      test tests::stored ... \e[33mignored, needs a database\e(B\e[m\n\
      test tests::triple ... \e[32mok\e(B\e[m\n\
      test tests::single ... \e[32mok\e(B\e[m\n\
      \n\
      failures:\n\
      \n\
      ---- tests::rounds stdout ----\n\
      test inner ... ok\n\
      \n\
      shelf 7\n\
      \n\
      thread 'tests::rounds' (19073) panicked at src/lib.rs:14:69:\n\
      assertion `left == right` failed: lost a bolt\n\
      \  left: 4\n\
      \ right: 5\n\
      stack backtrace:\n\
      \   0: __rustc::rust_begin_unwind\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5\n\
      \   1: core::panicking::panic_fmt\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14\n\
      \   2: core::panicking::assert_failed_inner\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:434:23\n\
      \   3: core::panicking::assert_failed::<u32, u32>\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:394:5\n\
      \   4: stock::tests::rounds\n\
      \             at ./src/lib.rs:14:69\n\
      \   5: stock::tests::rounds::{{closure}}\n\
      \             at ./src/lib.rs:14:24\n\
      \   6: core::ops::function::FnOnce::call_once\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5\n\
      \   7: <fn() -> core::result::Result<(), alloc::string::String> as core::ops::function::FnOnce<()>>::call_once\n\
      \             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5\n\
      note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.\n\
      \n\
      \n\
      failures:\n\
      \    tests::rounds\n\
      \n\
      test result: \e[31mFAILED\e(B\e[m. 5 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.29s\n\
      \n\
      \e[1m\e[91merror\e[0m: test failed, to rerun pass `--lib`\n"
    expected: |
      Running unittests src/lib.rs (stock)
      running 7 tests
      test tests::empty ... ok
      test tests::pair ... ok
      test tests::rounds ... FAILED
      test tests::overflow - should panic ... ok
      test tests::stored ... ignored, needs a database
      test tests::triple ... ok
      test tests::single ... ok
      ---- tests::rounds stdout ----
      test inner ... ok

      shelf 7
      thread 'tests::rounds' panicked at src/lib.rs:14:69:
      assertion `left == right` failed: lost a bolt
        left: 4
       right: 5
      stack backtrace:
         4: stock::tests::rounds
                   at ./src/lib.rs:14:69
         5: stock::tests::rounds::{{closure}}
                   at ./src/lib.rs:14:24
      failures:
          tests::rounds
      test result: FAILED. 5 passed; 1 failed; 1 ignored
      error: test failed, to rerun pass `--lib`
  - name: an abort names the test that was running
    source: 'captured: cargo 1.95.0'
    command: cargo test -- --test-threads=1
    exit_code: 101
    facts: ['tests::walks', 'SIGABRT']
    input: |2
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.91s
           Running unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)

      running 7 tests
      test tests::empty ... ok
      test tests::overflow - should panic ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::stored ... ignored, needs a database
      test tests::triple ... ok
      test tests::walks ... error: test failed, to rerun pass `--lib`

      Caused by:
        process didn't exit successfully: `/home/dev/project/target/debug/deps/stock-5a0aac08212cabe8 --test-threads=1` (signal: 6, SIGABRT: process abort signal)
    expected: |
      Running unittests src/lib.rs (stock)
      running 7 tests
      test tests::empty ... ok
      test tests::overflow - should panic ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::stored ... ignored, needs a database
      test tests::triple ... ok
      test tests::walks ... error: test failed, to rerun pass `--lib`

      Caused by:
        process didn't exit successfully: `/home/dev/project/target/debug/deps/stock-5a0aac08212cabe8 --test-threads=1` (signal: 6, SIGABRT: process abort signal)
  - name: tests that do not compile
    source: 'captured: cargo 1.95.0'
    command: cargo test --lib
    exit_code: 101
    facts: ['E0308', 'src/lib.rs:9:9']
    input: |2
         Compiling stock v0.1.0 (/home/dev/project)
      error[E0308]: mismatched types
       --> src/lib.rs:9:9
        |
      7 | pub fn size(big: bool) -> u32 {
        |                           --- expected `u32` because of return type
      8 |     if big {
      9 |         "large"
        |         ^^^^^^^ expected `u32`, found `&str`

      error[E0382]: borrow of moved value: `names`
       --> src/lib.rs:3:20
        |
      1 | pub fn count(names: Vec<String>) -> u32 {
        |              ----- move occurs because `names` has type `Vec<String>`, which does not implement the `Copy` trait
      2 |     let kept = names;
        |                ----- value moved here
      3 |     println!("{}", names.len());
        |                    ^^^^^ value borrowed here after move
        |
      help: consider cloning the value if the performance cost is acceptable
        |
      2 |     let kept = names.clone();
        |                     ++++++++

      Some errors have detailed explanations: E0308, E0382.
      For more information about an error, try `rustc --explain E0308`.
      error: could not compile `stock` (lib test) due to 2 previous errors
    expected: |
      error[E0308]: mismatched types
       --> src/lib.rs:9:9
      7 | pub fn size(big: bool) -> u32 {
        |                           --- expected `u32` because of return type
      8 |     if big {
      9 |         "large"
        |         ^^^^^^^ expected `u32`, found `&str`
      error[E0382]: borrow of moved value: `names`
       --> src/lib.rs:3:20
      1 | pub fn count(names: Vec<String>) -> u32 {
        |              ----- move occurs because `names` has type `Vec<String>`, which does not implement the `Copy` trait
      2 |     let kept = names;
        |                ----- value moved here
      3 |     println!("{}", names.len());
        |                    ^^^^^ value borrowed here after move
      help: consider cloning the value if the performance cost is acceptable
      2 |     let kept = names.clone();
        |                     ++++++++
      error: could not compile `stock` (lib test) due to 2 previous errors
  - name: uncaptured output stays
    source: 'captured: cargo 1.95.0'
    command: cargo test --lib single -- --nocapture
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.07s
           Running unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)

      running 1 test
      probe=1
      test tests::single ... ok

      test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 5 filtered out; finished in 0.00s
    expected: |
      Running unittests src/lib.rs (stock)
      running 1 test
      probe=1
      test tests::single ... ok
      test result: ok. 1 passed; 0 failed; 5 filtered out
  - name: a name that matches nothing
    source: 'captured: cargo 1.95.0'
    command: cargo test nosuch
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.08s
           Running unittests src/lib.rs (target/debug/deps/stock-5a0aac08212cabe8)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 6 filtered out; finished in 0.00s

           Running unittests src/main.rs (target/debug/deps/stock-94babcc5b5f56d72)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
    expected: |
      Running unittests src/lib.rs (stock)
      test result: ok. 0 passed; 0 failed; 6 filtered out
      Running unittests src/main.rs (stock)
      test result: ok. 0 passed; 0 failed
  - name: quiet mode
    source: 'captured: cargo 1.95.0'
    command: cargo test -q
    input: |2

      running 6 tests
      ...i..
      test result: ok. 5 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.35s


      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s


      running 1 test
      .
      test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.42s
    expected: |
      running 6 tests
      ...i..
      test result: ok. 5 passed; 0 failed; 1 ignored
      test result: ok. 0 passed; 0 failed
      running 1 test
      .
      test result: ok. 1 passed; 0 failed
  - name: a run that hangs keeps the tests that passed
    source: 'captured: cargo 1.95.0'
    command: timeout 4 cargo test
    exit_code: 124
    facts: ['running 6 tests', 'tests::triple']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.03s
           Running unittests src/lib.rs (target/debug/deps/stock-55cdf1dd945a33ad)

      running 6 tests
      test tests::empty ... ok
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
    expected: |
      Running unittests src/lib.rs (stock)
      running 6 tests
      test tests::empty ... ok
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
  - name: a test that exits early, and targets that ran nothing
    source: 'captured: cargo 1.95.0'
    command: cargo test -- --test-threads=1
    facts: ['running 6 tests', 'tests::wait', 'tests/api.rs']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.02s
           Running unittests src/lib.rs (target/debug/deps/stock-55cdf1dd945a33ad)

      running 6 tests
      test tests::empty ... ok
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
      test tests::wait ...      Running tests/api.rs (target/debug/deps/api-40bbe854442fbc2f)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

           Running tests/db.rs (target/debug/deps/db-c58ab6f406becac8)

      running 1 test
      test stored ... ignored, needs a database

      test result: ok. 0 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.00s

         Doc-tests stock

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
    expected: |
      Running unittests src/lib.rs (stock)
      running 6 tests
      [5 passed]
      test tests::wait ...      Running tests/api.rs (target/debug/deps/api-40bbe854442fbc2f)
      test result: ok. 0 passed; 0 failed
      Running tests/db.rs (db)
      running 1 test
      test stored ... ignored, needs a database
      test result: ok. 0 passed; 0 failed; 1 ignored
         Doc-tests stock
      test result: ok. 0 passed; 0 failed
  - name: prints that look like cargo's own stay
    source: 'captured: cargo 1.95.0'
    command: cargo test --lib -- --nocapture --test-threads=1
    facts: ['Compiling rules', 'running 3 tests']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.02s
           Running unittests src/lib.rs (target/debug/deps/stock-55cdf1dd945a33ad)

      running 6 tests
      test tests::empty ... ok
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
      test tests::wait ...    Compiling rules v2.0
      warning: stock is low

      running 3 tests
      shelf 7
      ok

      test result: ok. 6 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s
    expected: |
      Running unittests src/lib.rs (stock)
      running 6 tests
      [5 passed]
      test tests::wait ...    Compiling rules v2.0
      warning: stock is low
      running 3 tests
      shelf 7
      ok
      test result: ok. 6 passed; 0 failed
  - name: tests that were picked stay
    source: 'captured: cargo 1.95.0'
    command: 'cargo test tests::'
    facts: ['tests::single']
    input: |2
          Finished `test` profile [unoptimized + debuginfo] target(s) in 0.02s
           Running unittests src/lib.rs (target/debug/deps/stock-55cdf1dd945a33ad)

      running 6 tests
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
      test tests::wait ... ok
      test tests::empty ... ok

      test result: ok. 6 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

           Running tests/api.rs (target/debug/deps/api-40bbe854442fbc2f)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

           Running tests/db.rs (target/debug/deps/db-c58ab6f406becac8)

      running 0 tests

      test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 1 filtered out; finished in 0.00s
    expected: |
      Running unittests src/lib.rs (stock)
      running 6 tests
      test tests::many ... ok
      test tests::pair ... ok
      test tests::single ... ok
      test tests::triple ... ok
      test tests::wait ... ok
      test tests::empty ... ok
      test result: ok. 6 passed; 0 failed
      Running tests/api.rs (api)
      test result: ok. 0 passed; 0 failed
      Running tests/db.rs (db)
      test result: ok. 0 passed; 0 failed; 1 filtered out
