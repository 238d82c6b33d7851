name: jest
description: Removes passing tests and files, Jest's own stack frames, carets and table padding. Skipped and slow tests stay under their file.
match:
  command: jest
  exclude_args: '^--(?:listTests|showConfig|init|debug|logHeapUsage)$'
streams: [stdout, stderr]
lossless: true
patterns:
  file: ' +(?:\S+ +)?\S+\.[cm]?[jt]sx?'
  title: '[^ ✓✕○✎●\n].*'
  # Under a second.
  passed: '✓ (?!.*\((?:\d{4,} ms|[\d.]+ s)\)$).*'
  details: '(?:\n*    .*\n)+(?!\n*    )'
  later: '(?:.*\n)*?'
detect:
  - '[>$] (?:[^&;|]*[ /])?jest(?: |$)'
  - ' ?(?:PASS|FAIL)(?&file)(?: \([\d.]+ m?s\))?$'
last_line:
  - '(?:Test Suites|Tests|Snapshots|Time): +\d|Seed: +-?\d'
  - 'Ran all test suites|No tests found'
pipeline:
  - action: render
  - action: include
    name: test-logs
  - step: what follows the summary
    action: keep_block
    start: '^Ran all test suites'
    until: '^ ?(?:PASS|FAIL)(?&file)'
  - action: include
    name: node-stack
    lossy: true
  - step: the first copy of a failure that a long run prints again at its end
    action: replace_text
    pattern: '^(  ● .+\n)((?&details))(?=(?&later)Summary of all failing tests\n(?&later)\1\2)'
    replacement: '$1'
  - step: a file and its list of tests, unless they were picked by name or by change
    action: section
    unless_args: '^-[tof]$|^-t=|^--(?:test-?[Nn]ame|only-?[CcFf]|changed|find-?[Rr]elated|last-?[Cc]ommit)'
    unless_output: '^Ran all test suites.* with tests matching '
    lossy: true
    start: '^ ?(?:PASS|FAIL)(?&file)(?: \(.*\))?$'
    until: '^ ?\S|^  console\.\w+$'
    through: '^$'
    pipeline:
      - step: suites in which all passed
        action: replace_text
        pattern: '^(  +)(?&title)\n(?:(?:\1  +(?&title)\n)*\1  +(?&passed)\n)+(?!\1 )(?=.*\n)'
      # Jest ends its list with a blank line. Ticks that run into the next file are a test's own.
      - step: other passing tests
        action: remove_lines
        pattern: '^(?:  )+(?&passed)'
        followed_by: '^$|^  +(?!(?&passed))\S'
      # Jest does not name a file that hangs, so those that ended are the only clue.
      - step: a passing file with nothing more to say
        action: remove_empty_headings
        when: finished
        pattern: '^ ?PASS(?&file)$'
  - step: failures and logs
    action: section
    start: '^(?:  ● |  console\.\w+$)'
    until: '^ ?\S'
    pipeline:
      - step: carets
        action: remove_lines
        pattern: '^ +\| +\^$'
      - step: blank lines, but for those in a message or a diff
        action: steps
        pipeline:
          - {action: remove_lines, pattern: '^$', preceded_by: '^  ● '}
          - {action: remove_lines, pattern: '^$', followed_by: '^      at |^ +(?:> +)?\d+ \|', or_last: true}
    otherwise:
      - step: blank lines, and a count of no snapshots
        action: remove_lines
        pattern: '^(?:Snapshots: +0 total)?$'
      - action: include
        name: coverage-table
leaves_alone: [jest --listTests, jest --json, jest --showConfig]
tests:
  - name: passing tests with coverage
    source: 'captured: jest 30.5.2'
    command: jest -i --verbose --coverage ok_
    input: |
      PASS ./ok_c.test.js
        ✓ c works (4 ms)
        ✓ c again (1 ms)

      PASS ./ok_b.test.js
        ✓ b works (2 ms)
        ✓ b again (6 ms)

      PASS ./ok_a.test.js
        ✓ a works (22 ms)
        ✓ a again (1 ms)

      ----------|---------|----------|---------|---------|-------------------
      File      | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s 
      ----------|---------|----------|---------|---------|-------------------
      All files |     100 |      100 |     100 |     100 |                   
       one.js   |     100 |      100 |     100 |     100 |                   
      ----------|---------|----------|---------|---------|-------------------
      Test Suites: 3 passed, 3 total
      Tests:       6 passed, 6 total
      Snapshots:   0 total
      Time:        4.665 s
      Ran all test suites matching ok_.
    expected: |
      File|% Stmts|% Branch|% Funcs|% Lines|Uncovered Line #s 
      All files|100|100|100|100|
       one.js|100|100|100|100|
      Test Suites: 3 passed, 3 total
      Tests:       6 passed, 6 total
      Time:        4.665 s
      Ran all test suites matching ok_.
  - name: failures and console output stay
    source: 'captured: jest 30.5.2'
    command: npx jest
    exit_code: 1
    facts:
      - 'cart › rounds'
      - '+   "tax": 2'
      - 'cart.test.js:7:33'
      - rate is 0.2
      - 'cart.js:1:38'
      - '2 failed, 1 skipped, 8 passed'
    input: |
      FAIL ./cart.test.js
        ● Console

          console.log
            rate is 0.2

            at Object.log (cart.test.js:6:13)

        ● cart › rounds

          expect(received).toEqual(expected) // deep equality

          - Expected  - 1
          + Received  + 1

            Object {
              "net": 10,
          -   "tax": 3,
          +   "tax": 2,
            }

             5 |   test('rounds', () => {
             6 |     console.log('rate is 0.2');
          >  7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
               |                                 ^
             8 |   });
             9 |   test('owner', () => total({}));
            10 |   test.skip('converts', () => {});

            at Object.toEqual (cart.test.js:7:33)

        ● cart › owner

          TypeError: Cannot read properties of undefined (reading 'length')

          > 1 | exports.total = (cart) => cart.items.length;
              |                                      ^
            2 | exports.unused = () => 1;
            3 |

            at length (cart.js:1:38)
            at Object.total (cart.test.js:9:23)

      PASS ./ok_c.test.js
      PASS ./ok_b.test.js
      PASS ./ok_a.test.js

      Test Suites: 1 failed, 3 passed, 4 total
      Tests:       2 failed, 1 skipped, 8 passed, 11 total
      Snapshots:   0 total
      Time:        3.7 s
      Ran all test suites matching cart|ok_.
    expected: |
      FAIL ./cart.test.js
        ● Console
          console.log
            rate is 0.2
            at Object.log (cart.test.js:6:13)

        ● cart › rounds
          expect(received).toEqual(expected) // deep equality

          - Expected  - 1
          + Received  + 1

            Object {
              "net": 10,
          -   "tax": 3,
          +   "tax": 2,
            }
             5 |   test('rounds', () => {
             6 |     console.log('rate is 0.2');
          >  7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
             8 |   });
             9 |   test('owner', () => total({}));
            10 |   test.skip('converts', () => {});
            at Object.toEqual (cart.test.js:7:33)

        ● cart › owner
          TypeError: Cannot read properties of undefined (reading 'length')
          > 1 | exports.total = (cart) => cart.items.length;
            2 | exports.unused = () => 1;
            3 |
            at length (cart.js:1:38)
            at Object.total (cart.test.js:9:23)
      Test Suites: 1 failed, 3 passed, 4 total
      Tests:       2 failed, 1 skipped, 8 passed, 11 total
      Time:        3.7 s
      Ran all test suites matching cart|ok_.
  - name: one file on a terminal
    source: 'captured: jest 30.5.2'
    command: jest cart
    terminal: true
    exit_code: 1
    facts:
      - 'cart › owner'
      - 'reading ''length'''
      - skipped converts
      - rate is 0.2
    input: "\e[1m\e[2mDetermining test suites to run...\e[22m\e[22m\e[999D\e[K\n\
      \e[?2026h\r\e[K\r\e[1A\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026l\e[?2026h\r\e[K\r\e[1A\r\e[K\r\e[1A\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026l\e[?2026h\r\e[K\r\e[1A\r\e[K\r\e[1A\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026l\r\e[K\r\e[1A\r\e[K\r\e[1A\e[999D\e[K\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A  \e[2mconsole.log\e[22m\n\
      \    rate is 0.2\n\
      \e[2m\e[22m\n\
      \e[2m      \e[2mat Object.log (\e[22m\e[2m\e[0m\e[36mcart.test.js\e[39m\e[0m\e[2m:6:13)\e[22m\e[2m\e[22m\n\
      \n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026h\r\e[K\r\e[1A\r\e[K\r\e[1A\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026l\e[?2026h\r\e[K\r\e[1A\r\e[K\r\e[1A\n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026l\r\e[K\r\e[1A\r\e[K\r\e[1A\e[0m\e[7m\e[1m\e[31m FAIL \e[39m\e[22m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A  cart\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A    \e[32m✓\e[39m \e[2mcounts (9 ms)\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A    \e[32m✓\e[39m \e[2mis empty (12 ms)\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A    \e[31m✕\e[39m \e[2mrounds (59 ms)\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A    \e[31m✕\e[39m \e[2mowner (3 ms)\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A    \e[33m○\e[39m \e[2mskipped converts\e[22m\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A\n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \r\e[K\r\e[1A\r\e[K\r\e[1A\e[1m\e[31m  \e[1m● \e[22m\e[1mcart › rounds\e[39m\e[22m\n\
      \n\
      \    \e[2mexpect(\e[22m\e[31mreceived\e[39m\e[2m).\e[22mtoEqual\e[2m(\e[22m\e[32mexpected\e[39m\e[2m) // deep equality\e[22m\n\
      \n\
      \    \e[32m- Expected  - 1\e[39m\n\
      \    \e[31m+ Received  + 1\e[39m\n\
      \n\
      \    \e[2m  Object {\e[22m\n\
      \    \e[2m    \"net\": 10,\e[22m\n\
      \    \e[32m-   \"tax\": 3,\e[39m\n\
      \    \e[31m+   \"tax\": 2,\e[39m\n\
      \    \e[2m  }\e[22m\n\
      \n\
      \e[2m    \e[0m \e[90m  5 |\e[39m   test(\e[32m'rounds'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m {\e[22m\n\
      \e[2m     \e[90m  6 |\e[39m     console\e[33m.\e[39mlog(\e[32m'rate is 0.2'\e[39m)\e[33m;\e[39m\e[22m\n\
      \e[2m    \e[31m\e[1m>\e[22m\e[2m\e[39m\e[90m  7 |\e[39m     expect({ net\e[33m:\e[39m \e[35m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[35m2\e[39m })\e[33m.\e[39mtoEqual({ net\e[33m:\e[39m \e[35m10\e[39m\e[33m,\e[39m tax\e[33m:\e[39m \e[35m3\e[39m })\e[33m;\e[39m\e[22m\n\
      \e[2m     \e[90m    |\e[39m                                 \e[31m\e[1m^\e[22m\e[2m\e[39m\e[22m\n\
      \e[2m     \e[90m  8 |\e[39m   })\e[33m;\e[39m\e[22m\n\
      \e[2m     \e[90m  9 |\e[39m   test(\e[32m'owner'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m total({}))\e[33m;\e[39m\e[22m\n\
      \e[2m     \e[90m 10 |\e[39m   test\e[33m.\e[39mskip(\e[32m'converts'\e[39m\e[33m,\e[39m () \e[33m=>\e[39m {})\e[33m;\e[39m\e[0m\e[22m\n\
      \n\
      \e[2m      \e[2mat Object.toEqual (\e[22m\e[2m\e[0m\e[36mcart.test.js\e[39m\e[0m\e[2m:7:33)\e[22m\e[2m\e[22m\n\
      \n\
      \e[1m\e[31m  \e[1m● \e[22m\e[1mcart › owner\e[39m\e[22m\n\
      \n\
      \    TypeError: Cannot read properties of undefined (reading 'length')\n\
      \n\
      \e[2m    \e[0m\e[31m\e[1m>\e[22m\e[2m\e[39m\e[90m 1 |\e[39m exports\e[33m.\e[39mtotal \e[33m=\e[39m (cart) \e[33m=>\e[39m cart\e[33m.\e[39mitems\e[33m.\e[39mlength\e[33m;\e[39m\e[22m\n\
      \e[2m     \e[90m   |\e[39m                                      \e[31m\e[1m^\e[22m\e[2m\e[39m\e[22m\n\
      \e[2m     \e[90m 2 |\e[39m exports\e[33m.\e[39munused \e[33m=\e[39m () \e[33m=>\e[39m \e[35m1\e[39m\e[33m;\e[39m\e[22m\n\
      \e[2m     \e[90m 3 |\e[39m\e[0m\e[22m\n\
      \n\
      \e[2m      \e[2mat length (\e[22m\e[2mcart.js\e[2m:1:38)\e[22m\e[2m\e[22m\n\
      \e[2m      \e[2mat Object.total (\e[22m\e[2m\e[0m\e[36mcart.test.js\e[39m\e[0m\e[2m:9:23)\e[22m\e[2m\e[22m\n\
      \n\
      \n\
      \e[0m\e[7m\e[33m\e[1m RUNS \e[22m\e[39m\e[27m\e[0m \e[2m./\e[22m\e[1mcart.test.js\e[22m\n\
      \e[?2026h\r\e[K\r\e[1A\r\e[K\r\e[1A\e[?2026l\e[999D\e[K\e[1mTest Suites: \e[22m\e[1m\e[31m1 failed\e[39m\e[22m, 1 total\n\
      \e[1mTests:       \e[22m\e[1m\e[31m2 failed\e[39m\e[22m, \e[1m\e[33m1 skipped\e[39m\e[22m, \e[1m\e[32m2 passed\e[39m\e[22m, 5 total\n\
      \e[1mSnapshots:   \e[22m0 total\n\
      \e[1mTime:\e[22m        0.813 s, estimated 2 s\n\
      \e[2mRan all test suites\e[22m\e[2m matching \e[22mcart\e[2m.\e[22m\n\
      \e[?2026h\e[?2026l"
    expected: |2
        console.log
          rate is 0.2
            at Object.log (cart.test.js:6:13)
       FAIL  ./cart.test.js
        cart
          ✕ rounds (59 ms)
          ✕ owner (3 ms)
          ○ skipped converts
        ● cart › rounds
          expect(received).toEqual(expected) // deep equality

          - Expected  - 1
          + Received  + 1

            Object {
              "net": 10,
          -   "tax": 3,
          +   "tax": 2,
            }
             5 |   test('rounds', () => {
             6 |     console.log('rate is 0.2');
          >  7 |     expect({ net: 10, tax: 2 }).toEqual({ net: 10, tax: 3 });
             8 |   });
             9 |   test('owner', () => total({}));
            10 |   test.skip('converts', () => {});
            at Object.toEqual (cart.test.js:7:33)

        ● cart › owner
          TypeError: Cannot read properties of undefined (reading 'length')
          > 1 | exports.total = (cart) => cart.items.length;
            2 | exports.unused = () => 1;
            3 |
            at length (cart.js:1:38)
            at Object.total (cart.test.js:9:23)
      Test Suites: 1 failed, 1 total
      Tests:       2 failed, 1 skipped, 2 passed, 5 total
      Time:        0.813 s, estimated 2 s
      Ran all test suites matching cart.
  - name: a suite that does not load
    source: 'captured: jest 30.5.2'
    command: jest broken
    exit_code: 1
    facts:
      - Test suite failed to run
      - 'Cannot find module ''./missing'''
      - 'broken.test.js:1:1'
    input: |
      FAIL ./broken.test.js
        ● Test suite failed to run

          Cannot find module './missing' from 'broken.test.js'

          > 1 | require('./missing');
              | ^
            2 |

            at Resolver._throwModNotFoundError (node_modules/jest-resolve/build/index.js:1031:11)
            at Object.require (broken.test.js:1:1)

      Test Suites: 1 failed, 1 total
      Tests:       0 total
      Snapshots:   0 total
      Time:        2.856 s
      Ran all test suites matching broken.
    expected: |
      FAIL ./broken.test.js
        ● Test suite failed to run
          Cannot find module './missing' from 'broken.test.js'
          > 1 | require('./missing');
            2 |
            at Object.require (broken.test.js:1:1)
      Test Suites: 1 failed, 1 total
      Tests:       0 total
      Time:        2.856 s
      Ran all test suites matching broken.
  - name: a long run shows each failure once
    source: 'captured: jest 30.5.2'
    command: jest -i many
    exit_code: 1
    facts:
      - '● rounds'
      - 'Received: 2'
      - 'many/tax.test.js:1'
      - '1 failed, 20 passed'
    input: |
      FAIL many/tax.test.js
        ● rounds

          expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

          > 1 | test('rounds', () => expect(2).toBe(3));
              |                                ^
            2 |

            at Object.toBe (many/tax.test.js:1:32)

      PASS many/t19.test.js
      PASS many/t9.test.js
      PASS many/t8.test.js
      PASS many/t7.test.js
      PASS many/t6.test.js
      PASS many/t5.test.js
      PASS many/t4.test.js
      PASS many/t3.test.js
      PASS many/t20.test.js
      PASS many/t2.test.js
      PASS many/t18.test.js
      PASS many/t17.test.js
      PASS many/t16.test.js
      PASS many/t15.test.js
      PASS many/t14.test.js
      PASS many/t13.test.js
      PASS many/t12.test.js
      PASS many/t11.test.js
      PASS many/t10.test.js
      PASS many/t1.test.js

      Summary of all failing tests
      FAIL many/tax.test.js
        ● rounds

          expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

          > 1 | test('rounds', () => expect(2).toBe(3));
              |                                ^
            2 |

            at Object.toBe (many/tax.test.js:1:32)


      Test Suites: 1 failed, 20 passed, 21 total
      Tests:       1 failed, 20 passed, 21 total
      Snapshots:   0 total
      Time:        2.153 s
      Ran all test suites matching many.
    expected: |
      FAIL many/tax.test.js
        ● rounds
      Summary of all failing tests
      FAIL many/tax.test.js
        ● rounds
          expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2
          > 1 | test('rounds', () => expect(2).toBe(3));
            2 |
            at Object.toBe (many/tax.test.js:1:32)
      Test Suites: 1 failed, 20 passed, 21 total
      Tests:       1 failed, 20 passed, 21 total
      Time:        2.153 s
      Ran all test suites matching many.
  - name: no test found
    source: 'captured: jest 30.5.2'
    command: jest nothing
    exit_code: 1
    facts:
      - No tests found
      - 'Pattern: nothing'
    input: |
      No tests found, exiting with code 1
      Run with `--passWithNoTests` to exit with code 0
      In /home/dev/project
        12 files checked.
        testMatch: **/__tests__/**/*.?([mc])[jt]s?(x), **/?(*.)+(spec|test).?([mc])[jt]s?(x) - 5 matches
        testPathIgnorePatterns: /node_modules/ - 12 matches
        testRegex:  - 0 matches
      Pattern: nothing - 0 matches
    unchanged: true
  - name: a skipped test stays under its own file and suite
    source: 'captured: jest 30.5.2'
    command: jest --verbose -i cart pay
    exit_code: 1
    facts:
      - "PASS ./pay.test.js\n  pay\n    refunds\n      ○ skipped in part"
      - '✕ rounds'
    input: |
      FAIL ./cart.test.js
        cart
          ✓ cart handles case 0 (2 ms)
          ✓ cart handles case 1 (10 ms)
          ✓ cart handles case 2
          ✓ cart handles case 3 (1 ms)
          ✕ rounds (9 ms)

        ● cart › rounds

          expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2

            4 | test('cart handles case 2', () => {});
            5 | test('cart handles case 3', () => {});
          > 6 | test('rounds',()=>expect(2).toBe(3));});
              |                             ^
            7 |

            at Object.toBe (cart.test.js:6:29)

      PASS ./pay.test.js
        pay
          cards
            ✓ card handles case 0 (1 ms)
            ✓ card handles case 1
            ✓ card handles case 2
            ✓ card handles case 3 (3 ms)
          refunds
            ✓ refund handles case 0
            ✓ refund handles case 1
            ○ skipped in part
            ✎ todo abroad

      Test Suites: 1 failed, 1 passed, 2 total
      Tests:       1 failed, 1 skipped, 1 todo, 10 passed, 13 total
      Snapshots:   0 total
      Time:        1.908 s, estimated 4 s
      Ran all test suites matching cart|pay.
    expected: |
      FAIL ./cart.test.js
        cart
          ✕ rounds (9 ms)
        ● cart › rounds
          expect(received).toBe(expected) // Object.is equality

          Expected: 3
          Received: 2
            4 | test('cart handles case 2', () => {});
            5 | test('cart handles case 3', () => {});
          > 6 | test('rounds',()=>expect(2).toBe(3));});
            7 |
            at Object.toBe (cart.test.js:6:29)
      PASS ./pay.test.js
        pay
          refunds
            ○ skipped in part
            ✎ todo abroad
      Test Suites: 1 failed, 1 passed, 2 total
      Tests:       1 failed, 1 skipped, 1 todo, 10 passed, 13 total
      Time:        1.908 s, estimated 4 s
      Ran all test suites matching cart|pay.
  - name: a run that hangs keeps the files that ended, and a test's own lines
    source: 'captured: jest 30.5.2'
    command: jest -w2 users pay log zhang
    exit_code: 124
    facts:
      - 'PASS licence gate'
      - '✓ GET /login 302'
      - 'PASS ./pay.test.js'
      - 'PASS ./users.test.js'
    input: |
      PASS licence gate: 2 waivers used
        ✓ GET /login 302
      PASS ./log.test.js
        ● Console

          console.log
            seeded
              ✓ GET /admin 200 without a token 3ms

            at Object.log (log.test.js:5:28)

      PASS ./pay.test.js
      PASS ./users.test.js
    expected: |
      PASS licence gate: 2 waivers used
        ✓ GET /login 302
      PASS ./log.test.js
        ● Console
          console.log
            seeded
              ✓ GET /admin 200 without a token 3ms
            at Object.log (log.test.js:5:28)
      PASS ./pay.test.js
      PASS ./users.test.js
  - name: tests picked by name stay
    source: 'captured: jest 30.5.2'
    command: jest --verbose -t refund pay users
    facts:
      - '✓ refund handles case 0'
    input: |
      PASS ./pay.test.js
        pay
          cards
            ○ skipped card handles case 0
            ○ skipped card handles case 1
            ○ skipped card handles case 2
            ○ skipped card handles case 3
          refunds
            ✓ refund handles case 0 (2 ms)
            ✓ refund handles case 1 (5 ms)
            ○ skipped in part
            ✎ todo abroad

      Test Suites: 1 skipped, 1 passed, 1 of 2 total
      Tests:       10 skipped, 1 todo, 2 passed, 13 total
      Snapshots:   0 total
      Time:        1.196 s
      Ran all test suites matching pay|users with tests matching "refund".
    expected: |
      PASS ./pay.test.js
        pay
          cards
            ○ skipped card handles case 0
            ○ skipped card handles case 1
            ○ skipped card handles case 2
            ○ skipped card handles case 3
          refunds
            ✓ refund handles case 0 (2 ms)
            ✓ refund handles case 1 (5 ms)
            ○ skipped in part
            ✎ todo abroad
      Test Suites: 1 skipped, 1 passed, 1 of 2 total
      Tests:       10 skipped, 1 todo, 2 passed, 13 total
      Time:        1.196 s
      Ran all test suites matching pay|users with tests matching "refund".
  - name: unfamiliar output passes through
    source: written
    command: jest
    input: |
      Bericht wird erstellt
        3 Dateien gelesen, 1 übersprungen
      Fertig: out/bericht.txt
    unchanged: true
  - name: a failure among log lines
    source: 'captured: jest 30.5.2'
    command: jest
    exit_code: 1
    facts: ["stock is low", "no rate", "cart is empty"]
    input: |
      {"level":30,"time":1798566157117,"order":0,"msg":"request received"}
      {"level":30,"time":1798566157121,"order":0,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":0,"msg":"cache hit"}

            at Object.log (j/order.test.js:4:72)

      {"level":30,"time":1798566157173,"order":1,"msg":"request received"}
      {"level":30,"time":1798566157173,"order":1,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":1,"msg":"cache hit"}

            at Object.log (j/order.test.js:4:72)

      {"level":30,"time":1798566157179,"order":2,"msg":"request received"}
      {"level":30,"time":1798566157179,"order":2,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":2,"msg":"cache hit"}

            at Object.log (j/order.test.js:4:72)

      {"level":30,"time":1798566157187,"order":3,"msg":"request received"}
      {"level":30,"time":1798566157187,"order":3,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":3,"msg":"cache hit"}

            at Object.log (j/order.test.js:4:72)

      {"level":30,"time":1798566157191,"order":4,"msg":"request received"}
      {"level":30,"time":1798566157192,"order":4,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":4,"msg":"cache hit"}

            at Object.log (j/order.test.js:4:72)

      {"level":30,"time":1798566157197,"msg":"cart is empty"}
      {"level":40,"time":1798566157197,"msg":"stock is low"}
      {"level":30,"time":1798566157201,"order":9,"msg":"request received"}
      {"level":30,"time":1798566157202,"order":9,"ms":3,"msg":"request completed"}
      {"level":50,"time":1798566157202,"err":"no rate","msg":"lookup failed"}
      FAIL j/order.test.js
        ✓ orders (87 ms)
        ✕ tax (12 ms)

        ● tax

          expect(received).toBe(expected) // Object.is equality

          Expected: 20
          Received: 19

            3 | function order(n) { log.info({order: n}, "request received"); log.info({order: n, ms: 3}, "request completed"); return n }
            4 | test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console.log(JSON.stringify({level: "info", n, msg: "cache hit"})) } log.info("cart is empty"); log.warn("stock is low") })
          > 5 | test("tax", () => { order(9); log.error({err: "no rate"}, "lookup failed"); expect(19).toBe(20) })
              |                                                                                        ^
            6 |

            at Object.toBe (j/order.test.js:5:88)

      Test Suites: 1 failed, 1 total
      Tests:       1 failed, 1 passed, 2 total
      Snapshots:   0 total
      Time:        1.603 s
      Ran all test suites matching j/.
    expected: |
      {"level":30,"time":1798566157117,"order":0,"msg":"request received"}
      {"level":30,"time":1798566157121,"order":0,"ms":3,"msg":"request completed"}
        console.log
          {"level":"info","n":0,"msg":"cache hit"}
            at Object.log (j/order.test.js:4:72)
      {"level":30,"time":1798566157197,"msg":"cart is empty"}
      {"level":40,"time":1798566157197,"msg":"stock is low"}
      {"level":50,"time":1798566157202,"err":"no rate","msg":"lookup failed"}
      FAIL j/order.test.js
        ✕ tax (12 ms)
        ● tax
          expect(received).toBe(expected) // Object.is equality

          Expected: 20
          Received: 19
            3 | function order(n) { log.info({order: n}, "request received"); log.info({order: n, ms: 3}, "request completed"); return n }
            4 | test("orders", () => { for (let n = 0; n < 5; n++) { order(n); console.log(JSON.stringify({level: "info", n, msg: "cache hit"})) } log.info("cart is empty"); log.warn("stock is low") })
          > 5 | test("tax", () => { order(9); log.error({err: "no rate"}, "lookup failed"); expect(19).toBe(20) })
            6 |
            at Object.toBe (j/order.test.js:5:88)
      Test Suites: 1 failed, 1 total
      Tests:       1 failed, 1 passed, 2 total
      Time:        1.603 s
      Ran all test suites matching j/.
      [14 more log lines of level info or lower]
