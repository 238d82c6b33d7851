name: rust-backtrace
description: Removes the standard library's frames, the thread number and the hints from a Rust panic.
fragment: true
streams: [stdout, stderr]
patterns:
  hint: 'run with `RUST_BACKTRACE=\w+` (?:environment variable to display a|for a verbose) backtrace'
pipeline:
  - step: the standard library's frames
    action: replace_text
    unless_output: '^ +\d+: +0x[0-9a-f]+ - ' # From RUST_BACKTRACE=full.
    lines: [' +\d+: .+', ' +at /rustc/[0-9a-f]{40}/library/.+']
  - step: the thread's number
    action: replace
    pattern: '^( *thread ''.+'') \(\d+\) panicked at '
    replacement: '$1 panicked at '
  - step: hints on backtraces
    action: remove_lines
    pattern: '^ *note: (?:Some details are omitted, )?(?&hint)\.?$'
tests:
  - name: the program's own frames stay
    source: 'captured: rustc 1.95.0'
    exit_code: 101
    facts: ['no such shelf', './src/main.rs:4:39']
    input: |2

      thread 'main' (18314) panicked at src/main.rs:4:39:
      no such shelf
      stack backtrace:
         0: __rustc::rust_begin_unwind
                   at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
         1: core::panicking::panic_fmt
                   at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
         2: stock::main
                   at ./src/main.rs:4:39
         3: core::ops::function::FnOnce::call_once
                   at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
      note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
    expected: |2

      thread 'main' panicked at src/main.rs:4:39:
      no such shelf
      stack backtrace:
         2: stock::main
                   at ./src/main.rs:4:39
