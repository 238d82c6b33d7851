name: cargo-build
description: Removes the line for each crate downloaded or compiled once the build has gone on, and shortens diagnostics as for rustc.
match:
  command: cargo
  subcommand: [build, b, check, c, doc, d, fix, fetch, rustc]
  exclude_args: '^(?:-v+$|-h$|--verbose|--message-format|--print|-Z)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables: {CARGO_TERM_VERBOSE: --verbose}
streams: [stdout, stderr]
patterns:
  crate: '^(?:   Compiling|    Checking| Documenting|  Downloaded) [\w-]+ v\d\S*(?: \(.+\))?$'
  fetching: '^(?: Downloading crates \.\.\.|    Updating (?:crates\.io|`.+`) index)$'
detect: ['   Compiling [\w-]+ v\d', '    Checking [\w-]+ v\d', 'error\[E\d{4}\]: ']
last_line: ['    Finished .*target\(s\) in ', 'error: (?:could not|failed to) ', '  Downloaded \d+ crates? ']
pipeline:
  - action: include
    name: rustc
  - step: progress bars and totals of downloads
    action: remove_lines
    pattern:
      - '^ +(?:Building|Fetch) \[[=> ]+\] '
      - '^ Downloading \d+ crates?, remaining bytes: '
      - '^  Downloaded \d+ crates? \(.+\) in '
      - '^     Locking \d+ packages? to latest (?:Rust [\d.]+ )?compatible versions?$'
  - step: crates and downloads, but for the one that the build stopped at
    action: steps
    pipeline:
      - action: collapse
        pattern: ['(?&crate)', '(?&fetching)']
        keep_last: 1
        min: 1
        message: ''
      - action: remove_lines
        pattern: ['(?&crate)', '(?&fetching)']
        followed_by: ['^ +(?:Finished|Adding|Installing) ', '^(?:warning|error)\b']
  - step: the settings of the profile
    action: replace
    pattern: '^    (Finished `[\w-]+` profile) \[[a-z +]+\] target\(s\)'
    replacement: '$1'
  - action: include
    name: rust-backtrace
leaves_alone: [cargo build -vv, cargo build --message-format short, cargo tree, cargo metadata]
tests:
  - name: a clean build keeps its closing line
    source: 'captured: cargo 1.95.0'
    command: cargo build
    input: |2
           Locking 2 packages to latest compatible versions
         Compiling units v0.2.0 (/home/dev/project/units)
         Compiling codes v0.2.0 (/home/dev/project/codes)
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 2.45s
    expected: |
      Finished `dev` profile in 2.45s
  - name: a clean build on a terminal
    source: 'captured: cargo 1.95.0'
    command: cargo build
    terminal: true
    input: "\e[1m\e[92m   Compiling\e[0m units v0.2.0 (/home/dev/project/units)\n\
      \e[1m\e[92m   Compiling\e[0m codes v0.2.0 (/home/dev/project/codes)\n\
      \e[1m\e[96m    Building\e[0m [                             ] 0/4: units, codes                                    \r\e[K\e[1m\e[92m   Compiling\e[0m stock v0.1.0 (/home/dev/project)\n\
      \e[1m\e[96m    Building\e[0m [======>                      ] 1/4: codes, stock                                    \r\e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[1m\e[96m    Building\e[0m [====================>        ] 3/4: stock(bin)                                      \r\e[K\e[1m\e[92m    Finished\e[0m `dev` profile [unoptimized + debuginfo] target(s) in 1.27s\n"
    expected: |
      Finished `dev` profile in 1.27s
  - name: a repeated warning is folded with its places
    source: 'captured: cargo 1.95.0'
    command: cargo check
    input: |2
          Checking stock v0.1.0 (/home/dev/project)
      warning: unused import: `std::fmt`
       --> src/lib.rs:1:5
        |
      1 | use std::fmt;
        |     ^^^^^^^^
        |
        = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

      warning: unused import: `std::io`
       --> src/lib.rs:2:5
        |
      2 | use std::io;
        |     ^^^^^^^

      warning: unused variable: `spare`
       --> src/lib.rs:8:9
        |
      8 |     let spare = 1;
        |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`
        |
        = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

      warning: unused variable: `spare`
        --> src/lib.rs:13:9
         |
      13 |     let spare = 2;
         |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`

      warning: method `label` is never used
       --> src/lib.rs:5:8
        |
      4 | impl Shelf {
        | ---------- method in this implementation
      5 |     fn label(&self) {}
        |        ^^^^^
        |
        = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

      warning: `stock` (lib) generated 5 warnings (run `cargo fix --lib -p stock` to apply 4 suggestions)
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.24s
    expected: |
      warning: unused import: `std::fmt`
       --> src/lib.rs:1:5
      1 | use std::fmt;
       = note: `#[warn(unused_imports)]` on by default
      warning: unused import: `std::io`
       --> src/lib.rs:2:5
      2 | use std::io;
      warning: unused variable: `spare`
       --> src/lib.rs:8:9
      8 |     let spare = 1;
        |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`
       = note: `#[warn(unused_variables)]` on by default
        same at: src/lib.rs:13:9
      warning: method `label` is never used
       --> src/lib.rs:5:8
      4 | impl Shelf {
        | ---------- method in this implementation
      5 |     fn label(&self) {}
       = note: `#[warn(dead_code)]` on by default
      warning: `stock` (lib) generated 5 warnings (run `cargo fix --lib -p stock` to apply 4 suggestions)
      Finished `dev` profile in 0.24s
  - name: errors stay whole
    source: 'captured: cargo 1.95.0'
    command: cargo build
    exit_code: 101
    facts: ['E0308', 'src/lib.rs:9:9', 'value moved here', 'could not compile `stock`']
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
      error: could not compile `stock` (lib) due to 2 previous errors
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
      error: could not compile `stock` (lib) due to 2 previous errors
  - name: errors on a terminal
    source: 'captured: cargo 1.95.0'
    command: cargo build
    exit_code: 101
    terminal: true
    facts: ['E0382', 'src/lib.rs:3:20']
    input: "\e[1m\e[92m   Compiling\e[0m stock v0.1.0 (/home/dev/project)\n\
      \e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[K\e[1m\e[91merror[E0308]\e[0m\e[1m: mismatched types\e[0m\n\
      \ \e[1m\e[94m--> \e[0msrc/lib.rs:9:9\n\
      \  \e[1m\e[94m|\e[0m\n\
      \e[1m\e[94m7\e[0m \e[1m\e[94m|\e[0m pub fn size(big: bool) -> u32 {\n\
      \  \e[1m\e[94m|\e[0m                           \e[1m\e[94m---\e[0m \e[1m\e[94mexpected `u32` because of return type\e[0m\n\
      \e[1m\e[94m8\e[0m \e[1m\e[94m|\e[0m     if big {\n\
      \e[1m\e[94m9\e[0m \e[1m\e[94m|\e[0m         \"large\"\n\
      \  \e[1m\e[94m|\e[0m         \e[1m\e[91m^^^^^^^\e[0m \e[1m\e[91mexpected `u32`, found `&str`\e[0m\n\
      \n\
      \e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[K\e[1m\e[91merror[E0382]\e[0m\e[1m: borrow of moved value: `names`\e[0m\n\
      \ \e[1m\e[94m--> \e[0msrc/lib.rs:3:20\n\
      \  \e[1m\e[94m|\e[0m\n\
      \e[1m\e[94m1\e[0m \e[1m\e[94m|\e[0m pub fn count(names: Vec<String>) -> u32 {\n\
      \  \e[1m\e[94m|\e[0m              \e[1m\e[94m-----\e[0m \e[1m\e[94mmove occurs because `names` has type `Vec<String>`, which does not implement the `Copy` trait\e[0m\n\
      \e[1m\e[94m2\e[0m \e[1m\e[94m|\e[0m     let kept = names;\n\
      \  \e[1m\e[94m|\e[0m                \e[1m\e[94m-----\e[0m \e[1m\e[94mvalue moved here\e[0m\n\
      \e[1m\e[94m3\e[0m \e[1m\e[94m|\e[0m     println!(\"{}\", names.len());\n\
      \  \e[1m\e[94m|\e[0m                    \e[1m\e[91m^^^^^\e[0m \e[1m\e[91mvalue borrowed here after move\e[0m\n\
      \  \e[1m\e[94m|\e[0m\n\
      \e[1m\e[96mhelp\e[0m: consider cloning the value if the performance cost is acceptable\n\
      \  \e[1m\e[94m|\e[0m\n\
      \e[1m\e[94m2\e[0m \e[1m\e[94m| \e[0m    let kept = names\e[92m.clone()\e[0m;\n\
      \  \e[1m\e[94m|\e[0m                     \e[92m++++++++\e[0m\n\
      \n\
      \e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[K\e[1mSome errors have detailed explanations: E0308, E0382.\e[0m\n\
      \e[1mFor more information about an error, try `rustc --explain E0308`.\e[0m\n\
      \e[1m\e[96m    Building\e[0m [=============>               ] 2/4: stock                                           \r\e[K\e[1m\e[91merror\e[0m: could not compile `stock` (lib) due to 2 previous errors\n"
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
      error: could not compile `stock` (lib) due to 2 previous errors
  - name: a build script that panics
    source: 'captured: cargo 1.95.0'
    command: cargo build
    exit_code: 101
    facts: ['probing zlib', 'zlib not found', 'build.rs:1:39']
    input: |2
         Compiling stock v0.1.0 (/home/dev/project)
      error: failed to run custom build command for `stock v0.1.0 (/home/dev/project)`
      note: To improve backtraces for build dependencies, set the CARGO_PROFILE_DEV_BUILD_OVERRIDE_DEBUG=true environment variable to enable debug information generation.

      Caused by:
        process didn't exit successfully: `/home/dev/project/target/debug/build/stock-66fe9b19ded8ae9f/build-script-build` (exit status: 101)
        --- stdout
        probing zlib

        --- stderr

        thread 'main' (19711) panicked at build.rs:1:39:
        zlib not found
        stack backtrace:
           0: __rustc::rust_begin_unwind
                     at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
           1: core::panicking::panic_fmt
                     at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
           2: build_script_build::main
           3: core::ops::function::FnOnce::call_once
        note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
    expected: |
      error: failed to run custom build command for `stock v0.1.0 (/home/dev/project)`
      note: To improve backtraces for build dependencies, set the CARGO_PROFILE_DEV_BUILD_OVERRIDE_DEBUG=true environment variable to enable debug information generation.
      Caused by:
        process didn't exit successfully: `/home/dev/project/target/debug/build/stock-66fe9b19ded8ae9f/build-script-build` (exit status: 101)
        --- stdout
        probing zlib

        --- stderr

        thread 'main' panicked at build.rs:1:39:
        zlib not found
        stack backtrace:
           2: build_script_build::main
           3: core::ops::function::FnOnce::call_once
  - name: documentation keeps its warning and its path
    source: 'captured: cargo 1.95.0'
    command: cargo doc --no-deps
    input: |2
       Documenting stock v0.1.0 (/home/dev/project)
      warning: unresolved link to `Missing`
        --> src/lib.rs:11:11
         |
      11 | /// See [`Missing`].
         |           ^^^^^^^ no item named `Missing` in scope
         |
         = help: to escape `[` and `]` characters, add '\' before them like `\[` or `\]`
         = note: `#[warn(rustdoc::broken_intra_doc_links)]` on by default

      warning: `stock` (lib doc) generated 1 warning
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 1.48s
         Generated /home/dev/project/target/doc/stock/index.html
    expected: |
      warning: unresolved link to `Missing`
       --> src/lib.rs:11:11
      11 | /// See [`Missing`].
         |           ^^^^^^^ no item named `Missing` in scope
       = help: to escape `[` and `]` characters, add '\' before them like `\[` or `\]`
       = note: `#[warn(rustdoc::broken_intra_doc_links)]` on by default
      warning: `stock` (lib doc) generated 1 warning
      Finished `dev` profile in 1.48s
         Generated /home/dev/project/target/doc/stock/index.html
  - name: an unknown target
    source: 'captured: cargo 1.95.0'
    command: cargo build --bin nope
    exit_code: 101
    facts: ['no bin target named `nope`']
    input: |
      error: no bin target named `nope` in default-run packages
      help: available bin targets:
          stock
    unchanged: true
  - name: a build that hangs keeps the crate that it stopped at
    source: written
    command: timeout 60 cargo build
    exit_code: 124
    facts: ['zlib-sys']
    input: |2
         Compiling units v0.1.0
         Compiling shelf v0.3.1
         Compiling zlib-sys v1.1.0
    expected: |2
         Compiling zlib-sys v1.1.0
  - name: the config makes it verbose
    source: 'captured: cargo 1.95.0'
    command: cargo build
    input: |2
             Fresh shop v0.1.0 (/home/dev/shop)
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.02s
    unchanged: true
