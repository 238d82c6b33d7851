name: cargo-run
description: Shortens the build as for cargo build, with warnings in brief. The program's own output only gets the clean-up.
match:
  command: cargo
  subcommand: [run, r]
  # A quiet run has no line that marks where the program's output starts.
  exclude_args: '^(?:-v+$|-q$|--quiet|--verbose|--message-format)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables: {CARGO_TERM_VERBOSE: --verbose, CARGO_TERM_QUIET: --quiet}
streams: [stdout, stderr]
pipeline:
  - action: render
  - step: the program's output, and before it the build
    action: section
    start: '^     Running `'
    pipeline:
      - action: fold_repeats
      - action: include
        name: rust-backtrace
    otherwise:
      - action: include
        name: rust-warnings
      - action: include
        name: cargo-build
leaves_alone: [cargo run -q]
tests:
  - name: output that looks like cargo's own stays
    source: 'captured: cargo 1.95.0'
    command: cargo run
    input: |2
         Compiling codes v0.2.0 (/home/dev/project/codes)
         Compiling units v0.2.0 (/home/dev/project/units)
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 1.07s
           Running `target/debug/stock`
         Compiling report v1.0.0

      1 | bolts
        |
    expected: |
      Finished `dev` profile in 1.07s
           Running `target/debug/stock`
         Compiling report v1.0.0

      1 | bolts
        |
  - name: on a terminal
    source: 'captured: cargo 1.95.0'
    command: cargo run
    terminal: true
    input: "\e[1m\e[92m   Compiling\e[0m units v0.2.0 (/home/dev/project/units)\n\
      \e[1m\e[96m    Building\e[0m [======>                      ] 1/4: units                                           \r\e[K\e[1m\e[92m   Compiling\e[0m stock v0.1.0 (/home/dev/project)\n\
      \e[1m\e[96m    Building\e[0m [======>                      ] 1/4: units, stock                                    \r\e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[1m\e[96m    Building\e[0m [====================>        ] 3/4: stock(bin)                                      \r\e[K\e[1m\e[92m    Finished\e[0m `dev` profile [unoptimized + debuginfo] target(s) in 0.77s\n\
      \e[1m\e[92m     Running\e[0m `target/debug/stock`\n\
      \   Compiling report v1.0.0\n\
      \n\
      1 | bolts\n\
      \  |\n\
      \n"
    expected: |
      Finished `dev` profile in 0.77s
           Running `target/debug/stock`
         Compiling report v1.0.0

      1 | bolts
        |
  - name: a panic
    source: 'captured: cargo 1.95.0'
    command: cargo run -- x
    exit_code: 101
    facts: ['no such shelf', 'src/main.rs:4:39']
    input: |2
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.07s
           Running `target/debug/stock x`
         Compiling report v1.0.0

      1 | bolts
        |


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
    expected: |
      Finished `dev` profile in 0.07s
           Running `target/debug/stock x`
         Compiling report v1.0.0

      1 | bolts
        |


      thread 'main' panicked at src/main.rs:4:39:
      no such shelf
      stack backtrace:
         2: stock::main
                   at ./src/main.rs:4:39
