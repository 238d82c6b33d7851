name: gradle
description: Removes idle and routine tasks that printed nothing, the welcome text and stock hints, counts passing tests, and shows each compiler error once. Test tasks and skipped tasks stay.
match:
  command: [gradle, gradlew]
  exclude_args: '^(?:-[mdivh]$|--(?:dry-run|debug|info|console=verbose)|(?:.*:)?bootRun$)'
  # From org.gradle.logging.level.
  exclude_output: '^(?:Initialized native services in: |Tasks to be executed: )|^\S+ \[DEBUG\] \[org\.gradle'
streams: [stdout, stderr]
patterns:
  task: '^> Task (?::[\w.-]+)*:'
  routine: '(?:compile|process|generate|merge|pre[A-Z])\w*|\w*[cC]lasses|jar|assemble|check|build'
  telling: '\w*[tT]est|(?:publish|deploy|upload|release|sign|lint)\w*'
  test: '\S.* > .+'
  outcome: 'PASSED|FAILED|SKIPPED'
detect: ['> Task :[\w:.-]+$', '> Task :[\w:.-]+ [A-Z-]+$']
last_line: ['BUILD (?:SUCCESSFUL|FAILED) in ', '\d+ actionable tasks?: ', 'Consider enabling configuration cache ']
heading: '(?&task)'
pipeline:
  - action: render
  - step: the welcome text
    action: replace_text
    lines:
      - optional: ''
      - 'Welcome to Gradle \S+!'
      - some: ['', 'Here are the highlights of this release:', ' - .+']
      - 'For more details see .+'
      - optional: ''
  - step: stock hints and the progress bar
    action: remove_lines
    pattern:
      - '^(?:Starting a Gradle Daemon\b|Daemon will be stopped at the end of the build)'
      - '^To honour the JVM settings for this build a single-use Daemon process will be forked\.'
      - '^Consider enabling configuration cache to speed up this build: '
      - '^\[Incubating\] Problems report is available at: '
      - '^> (?:Run with --(?:stacktrace|info|scan) |Get more help at https://help\.gradle\.org)'
      - '^<[=-]{13}> \d+% [A-Z]+\b'
      - '^> IDLE$'
  - step: the heading of hints that all went
    action: remove_lines
    pattern: '^\* Try:$'
    followed_by: '^$'
  - step: blank lines before Gradle's own
    action: remove_lines
    pattern: '^$'
    followed_by:
      - '(?&task)'
      - '^(?:BUILD [A-Z]+ in |FAILURE: |\* (?:What went wrong|Try):)'
      - '^(?&test) (?:STARTED|(?&outcome))$'
  - step: idle and routine tasks that printed nothing, unless it matters whether they ran
    action: remove_lines
    pattern: ['(?&task)\S+ (?:UP-TO-DATE|NO-SOURCE|FROM-CACHE)$', '(?&task)(?&routine)$']
    unless: '(?&task)(?&telling)(?: |$)'
    followed_by: ['(?&task)', '^BUILD SUCCESSFUL in ']
  - step: the start of a test that ended
    action: pair
    start: '^(?P<key>(?&test)) STARTED$'
    end: '^(?P<key>(?&test)) (?&outcome)$'
    ignore: '^'
  - step: count the passing tests of a run that ended, unless they were picked by name
    action: collapse
    when: finished
    unless_args: '^--tests\b'
    pattern: '^(?&test) PASSED$'
    min: 4
    message: '[$count passed]'
  - action: include
    name: java-frames
  - step: compiler errors that the closing report repeats
    action: steps
    pipeline:
      - action: fold_places
        lines:
          - ' *(?P<text>[^\s:][^\n:]*\.java:\d+: error: .+)'
          - '.*'
          - ' *\^'
          - optional: ' +(?P<text2>symbol: .+)'
          - optional: ' +location: .+'
        not_followed_by: '^ +[a-z]+: '
        message: '[repeated]'
      - action: remove_lines
        pattern: '^\[repeated\]$'
  - action: include
    name: javac
leaves_alone: [./gradlew build --dry-run, gradle test --info]
tests:
  - name: a passing build
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline build
    input: |2

      Welcome to Gradle 9.3.1!

      Here are the highlights of this release:
       - Test reporting improvements
       - Error and warning improvements
       - Build authoring improvements

      For more details see https://docs.gradle.org/9.3.1/release-notes.html

      Starting a Gradle Daemon (subsequent builds will be faster)
      > Task :compileJava
      > Task :processResources NO-SOURCE
      > Task :classes
      > Task :jar
      > Task :assemble
      > Task :compileTestJava
      > Task :processTestResources NO-SOURCE
      > Task :testClasses

      > Task :test

      ItemTest > works() PASSED

      PriceTest > works() PASSED

      TaxTest > works() PASSED

      UserTest > works() PASSED

      > Task :check
      > Task :build

      BUILD SUCCESSFUL in 52s
      4 actionable tasks: 4 executed
      Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
    expected: |
      > Task :test
      [4 passed]
      BUILD SUCCESSFUL in 52s
      4 actionable tasks: 4 executed
  - name: failing tests
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline test
    exit_code: 1
    facts: ['CartTest > adds() FAILED', 'CartTest.java:4', 'ArithmeticException', '6 tests completed, 2 failed', 'BUILD FAILED']
    input: |
      > Task :compileJava UP-TO-DATE
      > Task :processResources NO-SOURCE
      > Task :classes UP-TO-DATE
      > Task :compileTestJava
      > Task :processTestResources NO-SOURCE
      > Task :testClasses

      > Task :test

      CartTest > adds() FAILED
          org.opentest4j.AssertionFailedError at CartTest.java:4

      CartTest > divides() FAILED
          java.lang.ArithmeticException at CartTest.java:5

      ItemTest > works() PASSED

      PriceTest > works() PASSED

      TaxTest > works() PASSED

      UserTest > works() PASSED

      6 tests completed, 2 failed

      > Task :test FAILED

      FAILURE: Build failed with an exception.

      * What went wrong:
      Execution failed for task ':test'.
      > There were failing tests. See the report at: file:///home/dev/project/build/reports/tests/test/index.html

      * Try:
      > Run with --scan to get full insights from a Build Scan (powered by Develocity).

      BUILD FAILED in 13s
      3 actionable tasks: 2 executed, 1 up-to-date
    expected: |
      > Task :test
      CartTest > adds() FAILED
          org.opentest4j.AssertionFailedError at CartTest.java:4
      CartTest > divides() FAILED
          java.lang.ArithmeticException at CartTest.java:5
      [4 passed]

      6 tests completed, 2 failed
      > Task :test FAILED
      FAILURE: Build failed with an exception.
      * What went wrong:
      Execution failed for task ':test'.
      > There were failing tests. See the report at: file:///home/dev/project/build/reports/tests/test/index.html
      BUILD FAILED in 13s
      3 actionable tasks: 2 executed, 1 up-to-date
  - name: on a terminal
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline test
    exit_code: 1
    terminal: true
    facts: ['CartTest > divides() FAILED', '6 tests completed, 2 failed']
    input: "\n\
      \n\
      \e[2A\e[1m<\e[0;1m-------------> 0% INITIALIZING [57ms]\e[m\e[38D\e[1B\e[1m> Evaluating settings\e[m\e[21D\e[1B\e[2A\e[1m<\e[0;1m-------------> 0% CONFIGURING [160ms]\e[m\e[38D\e[1B\e[1m> root project\e[m\e[0K\e[14D\e[1B\e[2A\e[1m<\e[0;1m-------------> 0% CONFIGURING [257ms]\e[m\e[38D\e[2B\e[2A\e[1m<\e[0;32;1m=============\e[0;39;1m> 100% CONFIGURING [357ms]\e[m\e[40D\e[1B> IDLE\e[0K\e[6D\e[1B\e[2A\e[1m<\e[0;1m-------------> 0% EXECUTING [462ms]\e[m\e[0K\e[36D\e[1B\e[1m> :compileJava\e[m\e[14D\e[1B\e[2A\e[1m<\e[0;32;1m=====\e[0;39;1m--------> 42% EXECUTING [557ms]\e[m\e[37D\e[1B\e[1m> :compileTestJava > Resolve dependencies of :testCompileClasspath\e[m\e[66D\e[1B\e[2A\e[1m<\e[0;32;1m=====\e[0;39;1m--------> 42% EXECUTING [662ms]\e[m\e[37D\e[2B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [757ms]\e[m\e[37D\e[1B\e[1m> :test > Resolve dependencies of :testRuntimeClasspath\e[m\e[0K\e[55D\e[1B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [858ms]\e[m\e[37D\e[1B\e[1m> :test > Resolve files of configuration ':testRuntimeClasspath'\e[m\e[64D\e[1B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [957ms]\e[m\e[37D\e[1B\e[1m> :test > 0 tests completed\e[m\e[0K\e[27D\e[1B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [1s]\e[m\e[0K\e[34D\e[2B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [2s]\e[m\e[34D\e[2B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [3s]\e[m\e[34D\e[2B\e[2A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [4s]\e[m\e[34D\e[2B\n\
      \e[1A\e[1m> :test > Executing test shop.CartTest\e[m\e[38D\e[1B\e[3A\e[0K\n\
      \e[1m> Task :test\e[m\e[0K\n\
      \e[0K\n\
      \e[0K\n\
      \e[0K\n\
      \e[0K\n\
      \e[3A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [4s]\e[m\e[34D\e[1B\e[1m> :test > 0 tests completed\e[m\e[27D\e[1B\e[1m> :test > Executing test shop.CartTest\e[m\e[38D\e[1B\e[3ACartTest > adds() \e[31mFAILED\e[39m\e[0K\n\
      \    org.opentest4j.AssertionFailedError at CartTest.java:4\n\
      \e[0K\n\
      CartTest > divides() \e[31mFAILED\e[39m\n\
      \    java.lang.ArithmeticException at CartTest.java:5\n\
      \n\
      ItemTest > works() \e[32mPASSED\e[39m\n\
      \n\
      PriceTest > works() \e[32mPASSED\e[39m\n\
      \n\
      TaxTest > works() \e[32mPASSED\e[39m\n\
      \n\
      UserTest > works() \e[32mPASSED\e[39m\n\
      \e[0K\n\
      \e[0K\n\
      \e[0K\n\
      \e[3A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [4s]\e[m\e[34D\e[1B\e[1m> :test > 6 tests completed, 2 failed\e[m\e[37D\e[1B> IDLE\e[6D\e[1B\e[3A\e[0K\n\
      6 tests completed, 2 failed\e[0K\n\
      \e[1B\e[0K\n\
      \e[0K\n\
      \e[3A\e[1m<\e[0;32;1m===========\e[0;39;1m--> 85% EXECUTING [4s]\e[m\e[34D\e[1B\e[1m> :test\e[m\e[7D\e[1B> IDLE\e[6D\e[1B\e[3A\e[0K\n\
      \e[31;1m> Task :test\e[0;39m\e[31m FAILED\e[39m\n\
      \e[1B\e[0K\n\
      \e[0K\n\
      \e[3A\e[1m<\e[0;31;1m=============\e[0;39;1m> 100% EXECUTING [5s]\e[m\e[35D\e[1B> IDLE\e[6D\e[1B> IDLE\e[6D\e[1B\e[3A\e[0K\n\
      \e[31mFAILURE: \e[39m\e[31mBuild failed with an exception.\e[39m\n\
      \e[0K\n\
      * What went wrong:\n\
      Execution failed for task ':test'.\n\
      \e[33m> \e[39mThere were failing tests. See the report at: file:///home/dev/project/build/reports/tests/test/index.html\n\
      \n\
      * Try:\n\
      \e[33m> \e[39mRun with \e[1m--scan\e[m to get full insights from a Build Scan (powered by Develocity).\n\
      \n\
      \e[31;1mBUILD FAILED\e[0;39m in 8s\n\
      3 actionable tasks: 1 executed, 2 up-to-date\n\
      \e[0K\n\
      \e[0K\n\
      \e[0K\n\
      \e[3A\e[1m<\e[0;31;1m=============\e[0;39;1m> 100% EXECUTING [5s]\e[m\e[35D\e[1B> IDLE\e[6D\e[1B> IDLE\e[6D\e[1B\e[3A\e[1m<\e[0;1m-------------> 0% WAITING\e[m\e[0K\e[26D\e[3B\e[3A\e[2K\e[1B\e[2K\e[1B\e[2K\e[1B\e[2K\e[3A\e[0m\e[?12l\e[?25h"
    expected: |
      > Task :test
      CartTest > adds() FAILED
          org.opentest4j.AssertionFailedError at CartTest.java:4
      CartTest > divides() FAILED
          java.lang.ArithmeticException at CartTest.java:5
      [4 passed]

      6 tests completed, 2 failed
      > Task :test FAILED
      FAILURE: Build failed with an exception.
      * What went wrong:
      Execution failed for task ':test'.
      > There were failing tests. See the report at: file:///home/dev/project/build/reports/tests/test/index.html
      BUILD FAILED in 8s
      3 actionable tasks: 1 executed, 2 up-to-date
  - name: compiler errors are shown once
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline build
    exit_code: 1
    facts: ['Cart.java:3', 'Cart.java:4', 'variable vat', 'int cannot be converted to String']
    input: |2

      > Task :compileJava FAILED
      /home/dev/project/src/main/java/shop/Cart.java:3: error: cannot find symbol
          public static int sum(int a, int b) { return a + vat; }
                                                           ^
        symbol:   variable vat
        location: class Cart
      /home/dev/project/src/main/java/shop/Cart.java:4: error: cannot find symbol
          int twice() { return vat * 2; }
                               ^
        symbol:   variable vat
        location: class Cart
      /home/dev/project/src/main/java/shop/Cart.java:5: error: incompatible types: int cannot be converted to String
          String name() { return 7; }
                                 ^
      3 errors

      [Incubating] Problems report is available at: file:///home/dev/project/build/reports/problems/problems-report.html

      FAILURE: Build failed with an exception.

      * What went wrong:
      Execution failed for task ':compileJava'.
      > Compilation failed; see the compiler output below.
        /home/dev/project/src/main/java/shop/Cart.java:5: error: incompatible types: int cannot be converted to String
            String name() { return 7; }
                                   ^
        /home/dev/project/src/main/java/shop/Cart.java:3: error: cannot find symbol
            public static int sum(int a, int b) { return a + vat; }
                                                             ^
          symbol:   variable vat
          location: class Cart
        /home/dev/project/src/main/java/shop/Cart.java:4: error: cannot find symbol
            int twice() { return vat * 2; }
                                 ^
          symbol:   variable vat
          location: class Cart
        3 errors

      * Try:
      > Check your code and dependencies to fix the compilation error(s)
      > Run with --scan to get full insights from a Build Scan (powered by Develocity).

      BUILD FAILED in 2s
      1 actionable task: 1 executed
    expected: |
      > Task :compileJava FAILED
      /home/dev/project/src/main/java/shop/Cart.java:3: error: cannot find symbol
          public static int sum(int a, int b) { return a + vat; }
                                                           ^
        symbol:   variable vat
        location: class Cart
        same at: /home/dev/project/src/main/java/shop/Cart.java:4
      /home/dev/project/src/main/java/shop/Cart.java:5: error: incompatible types: int cannot be converted to String
          String name() { return 7; }
                                 ^
      3 errors
      FAILURE: Build failed with an exception.
      * What went wrong:
      Execution failed for task ':compileJava'.
      > Compilation failed; see the compiler output below.
        3 errors
      * Try:
      > Check your code and dependencies to fix the compilation error(s)
      BUILD FAILED in 2s
      1 actionable task: 1 executed
  - name: a test that halts the JVM
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline test
    exit_code: 1
    facts: ['non-zero exit value 3']
    input: |
      > Task :compileJava UP-TO-DATE
      > Task :processResources NO-SOURCE
      > Task :classes UP-TO-DATE
      > Task :compileTestJava
      > Task :processTestResources NO-SOURCE
      > Task :testClasses
      > Task :test FAILED

      FAILURE: Build failed with an exception.

      * What went wrong:
      Execution failed for task ':test'.
      > Test process encountered an unexpected problem.
         > Process 'Gradle Test Executor 4' finished with non-zero exit value 3

      * Try:
      > Check common problems https://docs.gradle.org/9.3.1/userguide/java_testing.html#sec:java_testing_troubleshooting.
      > Run with --stacktrace option to get the stack trace.
      > Run with --info or --debug option to get more log output.
      > Run with --scan to get full insights from a Build Scan (powered by Develocity).
      > Get more help at https://help.gradle.org.

      BUILD FAILED in 9s
      3 actionable tasks: 2 executed, 1 up-to-date
    expected: |
      > Task :test FAILED
      FAILURE: Build failed with an exception.
      * What went wrong:
      Execution failed for task ':test'.
      > Test process encountered an unexpected problem.
         > Process 'Gradle Test Executor 4' finished with non-zero exit value 3
      * Try:
      > Check common problems https://docs.gradle.org/9.3.1/userguide/java_testing.html#sec:java_testing_troubleshooting.
      BUILD FAILED in 9s
      3 actionable tasks: 2 executed, 1 up-to-date
  - name: an unknown task
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline nope
    exit_code: 1
    facts: ['not found in root project']
    input: |2

      [Incubating] Problems report is available at: file:///home/dev/project/build/reports/problems/problems-report.html

      FAILURE: Build failed with an exception.

      * What went wrong:
      Task 'nope' not found in root project 'shop'.

      * Try:
      > Run gradle tasks to get a list of available tasks.
      > For more on name expansion, please refer to https://docs.gradle.org/9.3.1/userguide/command_line_interface.html#sec:name_abbreviation in the Gradle documentation.
      > Run with --stacktrace option to get the stack trace.
      > Run with --info or --debug option to get more log output.
      > Run with --scan to get full insights from a Build Scan (powered by Develocity).
      > Get more help at https://help.gradle.org.

      BUILD FAILED in 2s
    expected: |
      FAILURE: Build failed with an exception.
      * What went wrong:
      Task 'nope' not found in root project 'shop'.
      * Try:
      > Run gradle tasks to get a list of available tasks.
      > For more on name expansion, please refer to https://docs.gradle.org/9.3.1/userguide/command_line_interface.html#sec:name_abbreviation in the Gradle documentation.
      BUILD FAILED in 2s
  - name: skipped tasks stay, and whether tests ran
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline --no-daemon test sign upload
    facts: [':bom:test NO-SOURCE', ':core:sign SKIPPED', ':core:upload']
    input: |
      To honour the JVM settings for this build a single-use Daemon process will be forked. For more on this, please refer to https://docs.gradle.org/9.3.1/userguide/gradle_daemon.html#sec:disabling_the_daemon in the Gradle documentation.
      Daemon will be stopped at the end of the build 
      > Task :bom:compileJava NO-SOURCE
      > Task :bom:processResources NO-SOURCE
      > Task :bom:classes UP-TO-DATE
      > Task :bom:compileTestJava NO-SOURCE
      > Task :bom:processTestResources NO-SOURCE
      > Task :bom:testClasses UP-TO-DATE
      > Task :bom:test NO-SOURCE
      > Task :core:compileJava NO-SOURCE
      > Task :core:processResources NO-SOURCE
      > Task :core:classes UP-TO-DATE
      > Task :core:compileTestJava UP-TO-DATE
      > Task :core:processTestResources NO-SOURCE
      > Task :core:testClasses UP-TO-DATE
      > Task :core:test
      > Task :bom:sign SKIPPED
      > Task :core:sign SKIPPED
      > Task :bom:upload
      > Task :core:upload

      BUILD SUCCESSFUL in 1m 48s
      4 actionable tasks: 3 executed, 1 up-to-date
      Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
    expected: |
      > Task :bom:test NO-SOURCE
      > Task :core:test
      > Task :bom:sign SKIPPED
      > Task :core:sign SKIPPED
      > Task :bom:upload
      > Task :core:upload
      BUILD SUCCESSFUL in 1m 48s
      4 actionable tasks: 3 executed, 1 up-to-date
  - name: the start of a test that ended goes
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline --no-daemon :core:test --rerun
    input: |
      To honour the JVM settings for this build a single-use Daemon process will be forked. For more on this, please refer to https://docs.gradle.org/9.3.1/userguide/gradle_daemon.html#sec:disabling_the_daemon in the Gradle documentation.
      Daemon will be stopped at the end of the build 
      > Task :core:compileJava NO-SOURCE
      > Task :core:processResources NO-SOURCE
      > Task :core:classes UP-TO-DATE
      > Task :core:compileTestJava UP-TO-DATE
      > Task :core:processTestResources NO-SOURCE
      > Task :core:testClasses UP-TO-DATE

      > Task :core:test

      CartTest > works() STARTED

      CartTest > works() PASSED

      ItemTest > works() STARTED

      ItemTest > works() PASSED

      PriceTest > works() STARTED

      PriceTest > works() PASSED

      TaxTest > works() STARTED

      TaxTest > works() PASSED

      UserTest > works() STARTED

      UserTest > works() PASSED

      BUILD SUCCESSFUL in 1m 22s
      2 actionable tasks: 1 executed, 1 up-to-date
      Consider enabling configuration cache to speed up this build: https://docs.gradle.org/9.3.1/userguide/configuration_cache_enabling.html
    expected: |
      > Task :core:test
      [5 passed]
      BUILD SUCCESSFUL in 1m 22s
      2 actionable tasks: 1 executed, 1 up-to-date
  - name: a test that has not ended is named
    source: 'captured: Gradle 9.3.1'
    command: gradle --offline --no-daemon :core:test --rerun
    exit_code: 124
    facts: ['TaxTest > works() STARTED']
    input: |
      To honour the JVM settings for this build a single-use Daemon process will be forked. For more on this, please refer to https://docs.gradle.org/9.3.1/userguide/gradle_daemon.html#sec:disabling_the_daemon in the Gradle documentation.
      Daemon will be stopped at the end of the build 
      > Task :core:compileJava NO-SOURCE
      > Task :core:processResources NO-SOURCE
      > Task :core:classes UP-TO-DATE
      > Task :core:compileTestJava UP-TO-DATE
      > Task :core:processTestResources NO-SOURCE
      > Task :core:testClasses UP-TO-DATE

      > Task :core:test

      CartTest > works() STARTED

      CartTest > works() PASSED

      ItemTest > works() STARTED

      ItemTest > works() PASSED

      PriceTest > works() STARTED

      PriceTest > works() PASSED

      TaxTest > works() STARTED
    expected: |
      > Task :core:test
      CartTest > works() PASSED
      ItemTest > works() PASSED
      PriceTest > works() PASSED
      TaxTest > works() STARTED
