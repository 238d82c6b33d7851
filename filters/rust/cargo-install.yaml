name: cargo-install
description: As for cargo build; also removes the notes on newer versions of the installed crate's dependencies.
match:
  command: cargo
  subcommand: install
  exclude_args: '^(?:-v+$|-h$|--verbose|--message-format|--list)'
  # From term.verbose in the config.
  exclude_output: '^ +(?:Running `.*--crate-name |Fresh [\w-]+ v\d)'
variables: {CARGO_TERM_VERBOSE: --verbose}
streams: [stdout, stderr]
pipeline:
  - step: newer versions of the installed crate's dependencies
    action: steps
    pipeline:
      - action: render
      - action: remove_lines
        pattern: '^      Adding [\w-]+ v\S+ \(available: v[^)]+\)$'
  - action: include
    name: cargo-build
leaves_alone: [cargo install --list]
tests:
  - name: the installed path and the warning stay
    source: 'captured: cargo 1.95.0'
    command: cargo install --offline --path . --root dist
    input: |2
        Installing stock v0.1.0 (/home/dev/project)
           Locking 2 packages to latest compatible versions
         Compiling units v0.2.0 (/home/dev/project/units)
         Compiling codes v0.2.0 (/home/dev/project/codes)
         Compiling stock v0.1.0 (/home/dev/project)
          Finished `release` profile [optimized] target(s) in 1.07s
        Installing /home/dev/project/dist/bin/stock
         Installed package `stock v0.1.0 (/home/dev/project)` (executable `stock`)
      warning: be sure to add `/home/dev/project/dist/bin` to your PATH to be able to run the installed binaries
    expected: |2
        Installing stock v0.1.0 (/home/dev/project)
      Finished `release` profile in 1.07s
        Installing /home/dev/project/dist/bin/stock
         Installed package `stock v0.1.0 (/home/dev/project)` (executable `stock`)
      warning: be sure to add `/home/dev/project/dist/bin` to your PATH to be able to run the installed binaries
  - name: nothing to install
    source: 'captured: cargo 1.95.0'
    command: cargo install --offline --path units --root dist
    exit_code: 101
    facts: ['no packages found with binaries']
    input: |
      error: no packages found with binaries or examples
    unchanged: true
  - name: newer versions of dependencies
    source: written
    command: cargo install stock
    input: |2
        Installing stock v0.1.0
            Adding units v0.2.0 (available: v0.3.1)
         Compiling units v0.2.0
         Installed package `stock v0.1.0` (executable `stock`)
    expected: |2
        Installing stock v0.1.0
         Compiling units v0.2.0
         Installed package `stock v0.1.0` (executable `stock`)
