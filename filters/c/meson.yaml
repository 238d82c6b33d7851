name: meson
description: Counts successful checks, build steps and passing tests, and removes the sanitizer settings that precede a failed test's command.
match:
  command: meson
  subcommand: [setup, compile, test, install]
  exclude_args: '^(?:-v$|--verbose|--list)'
streams: [stdout, stderr]
patterns:
  check: 'Has header|Checking for (?:function|type)|Header "\S+" has symbol'
  flag_check: 'Compiler for \S+ supports (?:link )?arguments'
  option_with_value: '-[Ctj]|--(?:num-processes|timeout-multiplier|setup|no-suite|logbase)'
  defaults: 'halt_on_error=1:abort_on_error=1:print_summary=1(?::print_stacktrace=1)?'
pipeline:
  - action: include
    name: ninja
  - step: the title and the choice of backend
    action: remove_lines
    pattern:
      - '^The Meson build system$'
      - '^INFO: (?:autodetecting backend as|calculating backend command to run:) '
  - step: count checks that succeeded
    action: tally
    pattern: '^(?:(?&check)|(?&flag_check)) .*: YES(?: \(cached\))? *$'
    message: '[checks that succeeded: $count]'
  - step: count passing tests, unless they were picked by name or suite
    action: collapse
    unless_args: ['^(?!(?&option_with_value) )\S+ [^-]', '^--suite']
    pattern: '^ *\d+/\d+ .+ OK +[\d.]+s(?: +\d+ subtests passed)?$'
    min: 4
    message: '[$count passed]'
  - step: default settings of sanitizers that reported nothing
    action: section
    unless_output: ['Sanitizer', ': runtime error: ']
    start: '^>>> '
    while: '^>>> '
    pipeline:
      - action: replace
        pattern: ' (?:A|UB|M)SAN_OPTIONS=(?&defaults)(?= )'
leaves_alone: [meson test --list, meson introspect build, meson configure build]
tests:
  - name: what was not found stays
    source: 'captured: meson 1.12.0'
    command: meson setup mb
    input: |
      The Meson build system
      Version: 1.12.0
      Source dir: /home/dev/project
      Build dir: /home/dev/project/mb
      Build type: native build
      Project name: shop
      Project version: undefined
      C compiler for the host machine: cc (gcc 12.2.0 "cc (Debian 12.2.0-14+deb12u1) 12.2.0")
      C linker for the host machine: cc ld.bfd 2.40
      Host machine cpu family: x86_64
      Host machine cpu: x86_64
      Has header "stdio.h" : YES 
      Has header "stdlib.h" : YES 
      Checking for function "printf" : YES 
      Has header "nothere.h" : NO 
      Run-time dependency threads found: YES
      Program sh found: YES (/usr/bin/sh)
      Build targets in project: 1

      Found ninja-1.11.1 at /usr/bin/ninja
    expected: |
      Version: 1.12.0
      Source dir: /home/dev/project
      Build dir: /home/dev/project/mb
      Build type: native build
      Project name: shop
      Project version: undefined
      C compiler for the host machine: cc (gcc 12.2.0 "cc (Debian 12.2.0-14+deb12u1) 12.2.0")
      C linker for the host machine: cc ld.bfd 2.40
      Host machine cpu family: x86_64
      Host machine cpu: x86_64
      Has header "nothere.h" : NO 
      Run-time dependency threads found: YES
      Program sh found: YES (/usr/bin/sh)
      Build targets in project: 1

      Found ninja-1.11.1 at /usr/bin/ninja
      [checks that succeeded: 3]
  - name: a clean build
    source: 'captured: meson 1.12.0'
    command: meson compile -C mb
    input: |
      INFO: autodetecting backend as ninja
      INFO: calculating backend command to run: /usr/bin/ninja -C /home/dev/project/mb
      ninja: Entering directory `/home/dev/project/mb'
      [1/7] Compiling C object shop.p/src_cart.c.o
      [2/7] Compiling C object shop.p/src_item.c.o
      [3/7] Compiling C object shop.p/src_price.c.o
      [4/7] Compiling C object shop.p/src_tax.c.o
      [5/7] Compiling C object shop.p/src_main.c.o
      [6/7] Compiling C object shop.p/src_user.c.o
      [7/7] Linking target shop
    expected: |
      ninja: Entering directory `/home/dev/project/mb'
      [5 build steps]
      [6/7] Compiling C object shop.p/src_user.c.o
      [7/7] Linking target shop
  - name: a failing test keeps its command
    source: 'captured: meson 1.12.0'
    command: meson test -C mb
    exit_code: 1
    facts: ['shop:tax', 'exit status 1', 'MALLOC_PERTURB_', 'testlog.txt']
    input: |
      ninja: Entering directory `/home/dev/project/mb'
      ninja: no work to do.
      1/5 shop:cart  OK              0.03s
      2/5 shop:item  OK              0.02s
      3/5 shop:price OK              0.02s
      4/5 shop:user  OK              0.02s
      5/5 shop:tax   FAIL            0.01s   exit status 1
      >>> MESON_TEST_ITERATION=1 UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1:print_stacktrace=1 ASAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1 MSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1:print_stacktrace=1 MALLOC_PERTURB_=80 /usr/bin/sh -c 'echo "rate 19, want 7"; exit 1'


      Ok:                4   
      Fail:              1   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
    expected: |
      ninja: Entering directory `/home/dev/project/mb'
      ninja: no work to do.
      [4 passed]
      5/5 shop:tax   FAIL            0.01s   exit status 1
      >>> MESON_TEST_ITERATION=1 MALLOC_PERTURB_=80 /usr/bin/sh -c 'echo "rate 19, want 7"; exit 1'


      Ok:                4   
      Fail:              1   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
  - name: an interrupted test and a skip stay
    source: 'captured: meson 1.12.0'
    command: timeout 6 meson test -C mb
    exit_code: 124
    facts: ['shop:net   INTERRUPT', 'shop:gpu   SKIP']
    input: |
      ninja: Entering directory `/home/dev/project/mb'
      ninja: no work to do.
      1/7 shop:cart  OK              0.05s
      2/7 shop:item  OK              0.05s
      3/7 shop:price OK              0.05s
      4/7 shop:tax   OK              0.06s
      5/7 shop:user  OK              0.07s
      6/7 shop:gpu   SKIP            0.06s   exit status 77
      WARNING: Received SIGTERM, exiting
      7/7 shop:net   INTERRUPT       4.99s   killed by signal 15 SIGTERM
      >>> UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1:print_stacktrace=1 MESON_TEST_ITERATION=1 MSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1:print_stacktrace=1 ASAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_summary=1 MALLOC_PERTURB_=159 /usr/bin/sleep 20


      Ok:                5   
      Fail:              1   
      Skipped:           1   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
    expected: |
      ninja: Entering directory `/home/dev/project/mb'
      ninja: no work to do.
      [5 passed]
      6/7 shop:gpu   SKIP            0.06s   exit status 77
      WARNING: Received SIGTERM, exiting
      7/7 shop:net   INTERRUPT       4.99s   killed by signal 15 SIGTERM
      >>> MESON_TEST_ITERATION=1 MALLOC_PERTURB_=159 /usr/bin/sleep 20


      Ok:                5   
      Fail:              1   
      Skipped:           1   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
  - name: tests that were picked stay
    source: 'captured: meson 1.12.0'
    command: meson test -C mb cart item price tax user
    facts: ['shop:price']
    input: |
      1/5 shop:cart  OK              0.02s
      2/5 shop:item  OK              0.01s
      3/5 shop:price OK              0.02s
      4/5 shop:tax   OK              0.02s
      5/5 shop:user  OK              0.01s

      Ok:                5   
      Fail:              0   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
    expected: |
      1/5 shop:cart  OK              0.02s
      2/5 shop:item  OK              0.01s
      3/5 shop:price OK              0.02s
      4/5 shop:tax   OK              0.02s
      5/5 shop:user  OK              0.01s

      Ok:                5   
      Fail:              0   

      Full log written to /home/dev/project/mb/meson-logs/testlog.txt
