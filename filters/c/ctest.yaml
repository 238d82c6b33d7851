name: ctest
description: Counts passing tests, and removes dot leaders and the start lines of tests that ended. The output of failures stays.
match:
  command: ctest
  exclude_args: '^(?:-N$|-V|--(?:show-only|verbose|extra-verbose|print-labels))'
  # From -V in a script or a preset.
  exclude_output: '^UpdateCTestConfiguration '
streams: [stdout, stderr]
detect: [' +Start +\d+: \S', ' *\d+/\d+ Test +#\d+: ']
last_line: ['\d+% tests passed, ', 'Total Test time \(real\) = ', 'No tests were found']
pipeline:
  - action: render
  - step: the directory, which the next line repeats
    action: remove_lines
    pattern: '^Internal ctest changing into directory: '
    followed_by: '^Test project '
  # A test's output comes below its result, so it never belongs to a start line.
  - step: the start of a test that ended
    action: pair
    start: '^ +Start +(?P<key>\d+): \S'
    end: '^ *(?:\d+/\d+)? Test +#(?P<key>\d+): '
    ignore: '^'
  - step: count passing tests, unless they were picked
    action: collapse
    unless_args: '^(?:-[RLI]|--(?:tests-|label-regex|rerun-failed))'
    pattern: '^ *\d+/\d+ Test +#\d+: .+   Passed +[\d.]+ sec$'
    min: 4
    message: '[$count passed]'
  - step: dot leaders
    action: replace
    pattern: '^ *((?:\d+/\d+ )?Test) +(#\d+: .+?) \.{3,} *(\S.*?) +([\d.]+ sec)$'
    replacement: '$1 $2 $3 $4'
leaves_alone: [ctest -N, ctest -VV]
tests:
  - name: a passing run
    source: 'captured: ctest 3.25.1'
    command: ctest --test-dir build -E "tax|walk"
    input: |
      Internal ctest changing into directory: /home/dev/project/build
      Test project /home/dev/project/build
          Start 1: cart
      1/4 Test #1: cart .............................   Passed    0.00 sec
          Start 2: item
      2/4 Test #2: item .............................   Passed    0.00 sec
          Start 3: price
      3/4 Test #3: price ............................   Passed    0.00 sec
          Start 4: user
      4/4 Test #4: user .............................   Passed    0.00 sec

      100% tests passed, 0 tests failed out of 4

      Total Test time (real) =   0.01 sec
    expected: |
      Test project /home/dev/project/build
      [4 passed]

      100% tests passed, 0 tests failed out of 4

      Total Test time (real) =   0.01 sec
  - name: a failure and a crash
    source: 'captured: ctest 3.25.1'
    command: ctest --test-dir build --output-on-failure
    exit_code: 8
    facts: ['rate 19, want 7', 'SegFault', '5 - tax (Failed)', '2 tests failed out of 6']
    input: |
      Internal ctest changing into directory: /home/dev/project/build
      Test project /home/dev/project/build
          Start 1: cart
      1/6 Test #1: cart .............................   Passed    0.00 sec
          Start 2: item
      2/6 Test #2: item .............................   Passed    0.00 sec
          Start 3: price
      3/6 Test #3: price ............................   Passed    0.00 sec
          Start 4: user
      4/6 Test #4: user .............................   Passed    0.00 sec
          Start 5: tax
      5/6 Test #5: tax ..............................***Failed    0.00 sec
      rate 19, want 7

          Start 6: walk
      6/6 Test #6: walk .............................***Exception: SegFault  0.00 sec


      67% tests passed, 2 tests failed out of 6

      Total Test time (real) =   0.02 sec

      The following tests FAILED:
      	  5 - tax (Failed)
      	  6 - walk (SEGFAULT)
      Errors while running CTest
    expected: |
      Test project /home/dev/project/build
      [4 passed]
      5/6 Test #5: tax ***Failed 0.00 sec
      rate 19, want 7

      6/6 Test #6: walk ***Exception: SegFault 0.00 sec


      67% tests passed, 2 tests failed out of 6

      Total Test time (real) =   0.02 sec

      The following tests FAILED:
      	  5 - tax (Failed)
      	  6 - walk (SEGFAULT)
      Errors while running CTest
  - name: on a terminal
    source: 'captured: ctest 3.25.1'
    command: ctest --test-dir build
    exit_code: 8
    terminal: true
    facts: ['6 - walk (SEGFAULT)', 'LastTest.log']
    input: "Internal ctest changing into directory: /home/dev/project/build\n\
      Test project /home/dev/project/build\n\
      \    Start 1: cart\n\
      1/6 Test #1: cart .............................   Passed    0.00 sec\n\
      \    Start 2: item\n\
      2/6 Test #2: item .............................   Passed    0.00 sec\n\
      \    Start 3: price\n\
      3/6 Test #3: price ............................   Passed    0.00 sec\n\
      \    Start 4: user\n\
      4/6 Test #4: user .............................   Passed    0.00 sec\n\
      \    Start 5: tax\n\
      5/6 Test #5: tax ..............................***Failed    0.00 sec\n\
      \    Start 6: walk\n\
      6/6 Test #6: walk .............................***Exception: SegFault  0.00 sec\n\
      \n\
      67% tests passed\e[0;0m, \e[0;31m2 tests failed\e[0;0m out of 6\n\
      \n\
      Total Test time (real) =   0.02 sec\n\
      \n\
      The following tests FAILED:\n\
      \t\e[0;31m  5 - tax (Failed)\e[0;0m\n\
      \t\e[0;31m  6 - walk (SEGFAULT)\e[0;0m\n\
      Errors while running CTest\n\
      Output from these tests are in: /home/dev/project/build/Testing/Temporary/LastTest.log\n\
      Use \"--rerun-failed --output-on-failure\" to re-run the failed cases verbosely.\n"
    expected: |
      Test project /home/dev/project/build
      [4 passed]
      5/6 Test #5: tax ***Failed 0.00 sec
      6/6 Test #6: walk ***Exception: SegFault 0.00 sec

      67% tests passed, 2 tests failed out of 6

      Total Test time (real) =   0.02 sec

      The following tests FAILED:
      	  5 - tax (Failed)
      	  6 - walk (SEGFAULT)
      Errors while running CTest
      Output from these tests are in: /home/dev/project/build/Testing/Temporary/LastTest.log
      Use "--rerun-failed --output-on-failure" to re-run the failed cases verbosely.
  - name: a parallel test that hangs is named
    source: 'captured: ctest 3.25.1'
    command: timeout 3 ctest --test-dir build -j2
    exit_code: 124
    facts: ['Start 1: net']
    input: |
      Internal ctest changing into directory: /home/dev/project/build
      Test project /home/dev/project/build
          Start 1: net
          Start 2: cart
      1/9 Test #2: cart .............................   Passed    0.02 sec
          Start 3: item
      2/9 Test #3: item .............................   Passed    0.00 sec
          Start 4: price
      3/9 Test #4: price ............................   Passed    0.01 sec
          Start 5: tax
      4/9 Test #5: tax ..............................   Passed    0.00 sec
          Start 6: user
      5/9 Test #6: user .............................   Passed    0.00 sec
          Start 7: flaky
      6/9 Test #7: flaky ............................***Failed    0.00 sec
          Start 8: gpu
      7/9 Test #8: gpu ..............................***Skipped   0.02 sec
          Start 9: old
      8/9 Test #9: old ..............................***Not Run (Disabled)   0.00 sec
    expected: |
      Test project /home/dev/project/build
      [5 passed]
      6/9 Test #7: flaky ***Failed 0.00 sec
      7/9 Test #8: gpu ***Skipped 0.02 sec
      8/9 Test #9: old ***Not Run (Disabled) 0.00 sec
          Start 1: net
  - name: retries and skips stay
    source: 'captured: ctest 3.25.1'
    command: ctest --test-dir build -E net --repeat until-pass:2
    facts: ['#6: flaky ***Failed', '#6: flaky Passed', 'gpu ***Skipped']
    input: |
      Internal ctest changing into directory: /home/dev/project/build
      Test project /home/dev/project/build
          Start 1: cart
      1/8 Test #1: cart .............................   Passed    0.02 sec
          Start 2: item
      2/8 Test #2: item .............................   Passed    0.01 sec
          Start 3: price
      3/8 Test #3: price ............................   Passed    0.01 sec
          Start 4: tax
      4/8 Test #4: tax ..............................   Passed    0.00 sec
          Start 5: user
      5/8 Test #5: user .............................   Passed    0.00 sec
          Start 6: flaky
      6/8 Test #6: flaky ............................***Failed    0.01 sec
          Start 6: flaky
          Test #6: flaky ............................   Passed    0.01 sec
          Start 7: gpu
      7/8 Test #7: gpu ..............................***Skipped   0.00 sec
          Start 8: old
      8/8 Test #8: old ..............................***Not Run (Disabled)   0.00 sec

      100% tests passed, 0 tests failed out of 7

      Label Time Summary:
      slow    =   0.00 sec*proc (1 test)

      Total Test time (real) =   0.07 sec

      The following tests did not run:
      	  7 - gpu (Skipped)
      	  8 - old (Disabled)
    expected: |
      Test project /home/dev/project/build
      [5 passed]
      6/8 Test #6: flaky ***Failed 0.01 sec
      Test #6: flaky Passed 0.01 sec
      7/8 Test #7: gpu ***Skipped 0.00 sec
      8/8 Test #8: old ***Not Run (Disabled) 0.00 sec

      100% tests passed, 0 tests failed out of 7

      Label Time Summary:
      slow    =   0.00 sec*proc (1 test)

      Total Test time (real) =   0.07 sec

      The following tests did not run:
      	  7 - gpu (Skipped)
      	  8 - old (Disabled)
  - name: tests that were picked stay
    source: 'captured: ctest 3.25.1'
    command: ctest --test-dir build -R "cart|item|price|tax|user"
    facts: ['price']
    input: |
      Internal ctest changing into directory: /home/dev/project/build
      Test project /home/dev/project/build
          Start 2: cart
      1/5 Test #2: cart .............................   Passed    0.01 sec
          Start 3: item
      2/5 Test #3: item .............................   Passed    0.01 sec
          Start 4: price
      3/5 Test #4: price ............................   Passed    0.01 sec
          Start 5: tax
      4/5 Test #5: tax ..............................   Passed    0.02 sec
          Start 6: user
      5/5 Test #6: user .............................   Passed    0.01 sec

      100% tests passed, 0 tests failed out of 5

      Total Test time (real) =   0.08 sec
    expected: |
      Test project /home/dev/project/build
      1/5 Test #2: cart Passed 0.01 sec
      2/5 Test #3: item Passed 0.01 sec
      3/5 Test #4: price Passed 0.01 sec
      4/5 Test #5: tax Passed 0.02 sec
      5/5 Test #6: user Passed 0.01 sec

      100% tests passed, 0 tests failed out of 5

      Total Test time (real) =   0.08 sec
