name: cargo-clippy
description: As for cargo build; also names each lint in place of its link, and folds a lint that repeats in one file into its places.
match:
  command: cargo
  subcommand: clippy
  exclude_args: '^(?:-v+$|-h$|--verbose|--message-format|--explain)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables: {CARGO_TERM_VERBOSE: --verbose}
streams: [stdout, stderr]
patterns:
  gutter: ' +\|'
  link: ' += help: for further information visit \S+/rust-clippy/\S+'
  override: ' += help: to override `-D warnings` add `#\[.+'
pipeline:
  - action: render
  - step: a lint that repeats in one file, with the same label and no suggestion of its own
    action: fold_places
    lines:
      - '(?P<text>(?:warning|error): .+)'
      - ' +--> (?P<place>(?P<text2>[^\n:]+):\d+:\d+)'
      - '(?&gutter)'
      - ' *\d+ \| .*'
      - '(?&gutter) +\^+(?P<text3>.*)'
      - '(?&gutter)'
      - '(?P<text4>(?&link))'
      - any: [' += note: `(?:#\[|-[DW] ).+', '(?&override)']
      - ''
  - step: the link of a lint that the next line names
    action: remove_lines
    pattern: '^(?&link)$'
    followed_by: '^ += note: `.*clippy::'
  - step: any other link comes down to the lint's name
    action: replace
    pattern: '^ += help: for further information visit \S+/rust-clippy/\S+#(\w+)$'
    replacement: ' = help: see clippy::$1'
  - step: the hint on allowing a lint
    action: remove_lines
    pattern: '^(?&override)'
  - action: include
    name: cargo-build
leaves_alone: [cargo clippy --explain ptr_arg]
tests:
  - name: lints keep their names and suggestions
    source: 'captured: clippy 0.1.95'
    command: cargo clippy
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

      warning: unneeded `return` statement
       --> src/lib.rs:9:5
        |
      9 |     return items[0];
        |     ^^^^^^^^^^^^^^^
        |
        = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
        = note: `#[warn(clippy::needless_return)]` on by default
      help: remove `return`
        |
      9 -     return items[0];
      9 +     items[0]
        |

      warning: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:7:21
        |
      7 | pub fn first(items: &Vec<u32>) -> u32 {
        |                     ^^^^^^^^^
        |
        = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
        = note: `#[warn(clippy::ptr_arg)]` on by default
      help: change this to
        |
      7 - pub fn first(items: &Vec<u32>) -> u32 {
      7 + pub fn first(items: &[u32]) -> u32 {
        |

      warning: unneeded `return` statement
        --> src/lib.rs:14:5
         |
      14 |     return items[1];
         |     ^^^^^^^^^^^^^^^
         |
         = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
      help: remove `return`
         |
      14 -     return items[1];
      14 +     items[1]
         |

      warning: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
        --> src/lib.rs:12:22
         |
      12 | pub fn second(items: &Vec<u32>) -> u32 {
         |                      ^^^^^^^^^
         |
         = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
      help: change this to
         |
      12 - pub fn second(items: &Vec<u32>) -> u32 {
      12 + pub fn second(items: &[u32]) -> u32 {
         |

      warning: `stock` (lib) generated 9 warnings (run `cargo clippy --fix --lib -p stock -- ` to apply 6 suggestions)
          Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.57s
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
      warning: unneeded `return` statement
       --> src/lib.rs:9:5
      9 |     return items[0];
       = note: `#[warn(clippy::needless_return)]` on by default
      help: remove `return`
      9 -     return items[0];
      9 +     items[0]
      warning: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:7:21
      7 | pub fn first(items: &Vec<u32>) -> u32 {
       = note: `#[warn(clippy::ptr_arg)]` on by default
      help: change this to
      7 - pub fn first(items: &Vec<u32>) -> u32 {
      7 + pub fn first(items: &[u32]) -> u32 {
      warning: unneeded `return` statement
       --> src/lib.rs:14:5
      14 |     return items[1];
       = help: see clippy::needless_return
      help: remove `return`
      14 -     return items[1];
      14 +     items[1]
      warning: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:12:22
      12 | pub fn second(items: &Vec<u32>) -> u32 {
       = help: see clippy::ptr_arg
      help: change this to
      12 - pub fn second(items: &Vec<u32>) -> u32 {
      12 + pub fn second(items: &[u32]) -> u32 {
      warning: `stock` (lib) generated 9 warnings (run `cargo clippy --fix --lib -p stock -- ` to apply 6 suggestions)
      Finished `dev` profile in 0.57s
  - name: denied lints
    source: 'captured: clippy 0.1.95'
    command: cargo clippy -- -D warnings
    exit_code: 101
    facts: ['clippy::ptr_arg', 'src/lib.rs:12:22', 'src/lib.rs:14:5', 'could not compile']
    input: |2
          Checking stock v0.1.0 (/home/dev/project)
      error: unused import: `std::fmt`
       --> src/lib.rs:1:5
        |
      1 | use std::fmt;
        |     ^^^^^^^^
        |
        = note: `-D unused-imports` implied by `-D warnings`
        = help: to override `-D warnings` add `#[allow(unused_imports)]`

      error: unused import: `std::io`
       --> src/lib.rs:2:5
        |
      2 | use std::io;
        |     ^^^^^^^

      error: unused variable: `spare`
       --> src/lib.rs:8:9
        |
      8 |     let spare = 1;
        |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`
        |
        = note: `-D unused-variables` implied by `-D warnings`
        = help: to override `-D warnings` add `#[allow(unused_variables)]`

      error: unused variable: `spare`
        --> src/lib.rs:13:9
         |
      13 |     let spare = 2;
         |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`

      error: method `label` is never used
       --> src/lib.rs:5:8
        |
      4 | impl Shelf {
        | ---------- method in this implementation
      5 |     fn label(&self) {}
        |        ^^^^^
        |
        = note: `-D dead-code` implied by `-D warnings`
        = help: to override `-D warnings` add `#[expect(dead_code)]` or `#[allow(dead_code)]`

      error: unneeded `return` statement
       --> src/lib.rs:9:5
        |
      9 |     return items[0];
        |     ^^^^^^^^^^^^^^^
        |
        = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
        = note: `-D clippy::needless-return` implied by `-D warnings`
        = help: to override `-D warnings` add `#[allow(clippy::needless_return)]`
      help: remove `return`
        |
      9 -     return items[0];
      9 +     items[0]
        |

      error: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:7:21
        |
      7 | pub fn first(items: &Vec<u32>) -> u32 {
        |                     ^^^^^^^^^
        |
        = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
        = note: `-D clippy::ptr-arg` implied by `-D warnings`
        = help: to override `-D warnings` add `#[allow(clippy::ptr_arg)]`
      help: change this to
        |
      7 - pub fn first(items: &Vec<u32>) -> u32 {
      7 + pub fn first(items: &[u32]) -> u32 {
        |

      error: unneeded `return` statement
        --> src/lib.rs:14:5
         |
      14 |     return items[1];
         |     ^^^^^^^^^^^^^^^
         |
         = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
      help: remove `return`
         |
      14 -     return items[1];
      14 +     items[1]
         |

      error: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
        --> src/lib.rs:12:22
         |
      12 | pub fn second(items: &Vec<u32>) -> u32 {
         |                      ^^^^^^^^^
         |
         = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
      help: change this to
         |
      12 - pub fn second(items: &Vec<u32>) -> u32 {
      12 + pub fn second(items: &[u32]) -> u32 {
         |

      error: could not compile `stock` (lib) due to 9 previous errors
    expected: |
      error: unused import: `std::fmt`
       --> src/lib.rs:1:5
      1 | use std::fmt;
       = note: `-D unused-imports` implied by `-D warnings`
      error: unused import: `std::io`
       --> src/lib.rs:2:5
      2 | use std::io;
      error: unused variable: `spare`
       --> src/lib.rs:8:9
      8 |     let spare = 1;
        |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`
       = note: `-D unused-variables` implied by `-D warnings`
      error: unused variable: `spare`
       --> src/lib.rs:13:9
      13 |     let spare = 2;
         |         ^^^^^ help: if this is intentional, prefix it with an underscore: `_spare`
      error: method `label` is never used
       --> src/lib.rs:5:8
      4 | impl Shelf {
        | ---------- method in this implementation
      5 |     fn label(&self) {}
       = note: `-D dead-code` implied by `-D warnings`
      error: unneeded `return` statement
       --> src/lib.rs:9:5
      9 |     return items[0];
       = note: `-D clippy::needless-return` implied by `-D warnings`
      help: remove `return`
      9 -     return items[0];
      9 +     items[0]
      error: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:7:21
      7 | pub fn first(items: &Vec<u32>) -> u32 {
       = note: `-D clippy::ptr-arg` implied by `-D warnings`
      help: change this to
      7 - pub fn first(items: &Vec<u32>) -> u32 {
      7 + pub fn first(items: &[u32]) -> u32 {
      error: unneeded `return` statement
       --> src/lib.rs:14:5
      14 |     return items[1];
       = help: see clippy::needless_return
      help: remove `return`
      14 -     return items[1];
      14 +     items[1]
      error: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
       --> src/lib.rs:12:22
      12 | pub fn second(items: &Vec<u32>) -> u32 {
       = help: see clippy::ptr_arg
      help: change this to
      12 - pub fn second(items: &Vec<u32>) -> u32 {
      12 + pub fn second(items: &[u32]) -> u32 {
      error: could not compile `stock` (lib) due to 9 previous errors
