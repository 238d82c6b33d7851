name: mvn
description: Removes downloads that ended, rules and the headings of plugins that printed nothing of note, counts passing test classes and framework frames, and shows each compiler error once.
match:
  command: [mvn, mvnw, mvnd]
  exclude_args: '^(?:-[Xvh]$|-version$|--debug|help:|spring-boot:run$)'
  # From -X in .mvn/maven.config.
  exclude_output: '^\[DEBUG\] (?:Created new class realm|Reading global settings) '
variables: {MAVEN_ARGS: '$value', MAVEN_CONFIG: '$value'}
streams: [stdout, stderr]
patterns:
  info: '^\[INFO\] '
  plugin: '(?&info)--- [\w.-]+:\S+ \(.+\) @ \S+ ---$'
  module_or_end: '(?&info)(?:-+< \S+ >-+|-{72})$'
  transfer: '^(?:\[INFO\] )?Download'
  # A file that one repository lacks is sought in the next, so the address before its folder does not count.
  from: ' from [\w.-]+: \w+://\S+/'
  artifact: '[^/\s]+/[^/\s]+'
  class: '(?:[\w$]+\.)*[A-Z][\w$]*'
detect: ['\[INFO\] Scanning for projects\.\.\.$', '\[INFO\] --- [\w.-]+:\S+ \(', '\[INFO\] Tests run: \d+, ']
last_line: ['\[INFO\] (?:Total time|Finished at): ', '\[ERROR\] \[Help \d+\] ']
heading: ['(?&plugin)', '(?&info)Building ']
pipeline:
  - action: render
  - step: the order of modules, which the summary repeats
    action: remove_block
    start: '(?&info)Reactor Build Order:$'
    while: '(?&info)(?:$|.+ \[[\w-]+\]$)'
  - step: downloads that ended
    action: section
    start: '(?&transfer)(?:ing|ed)(?&from)'
    while: ['(?&transfer)(?:ing|ed)(?&from)', '^Progress \(\d+\): ', '^ *$']
    pipeline:
      - action: pair
        start: '(?&transfer)ing(?&from)(?P<key>(?&artifact))$'
        end: '(?&transfer)ed(?&from)(?P<key>(?&artifact)) \('
        ignore: '^'
      - action: remove_lines
        pattern: ['(?&transfer)ed(?&from)', '^Progress \(\d+\): ', '^ *$']
  - step: empty lines, titles and routine work
    action: remove_lines
    pattern:
      - '^\[(?:INFO|WARNING|ERROR)\] *$'
      - '(?&info)(?:-{20,71}|-+\[ [\w-]+ \]-+)$'
      - '(?&info)(?:Scanning for projects\.\.\.| T E S T S|Results:|  from \S*pom\.xml|Finished at: \S+)$'
      - '(?&info)(?:skip non existing resourceDirectory |Copying \d+ resources?\b)'
      - '(?&info)Using (?:auto detected provider|''[\w-]+'' encoding to copy filtered) '
      - '(?&info)(?:Recompiling the module because of |Changes detected - recompiling the module)'
      - '(?&info)(?:Compiling \d+ source files? (?:with|to) |Nothing to compile - )'
  - step: plugins that have nothing left to say
    action: remove_empty_headings
    pattern: '(?&plugin)'
    until: '(?&module_or_end)'
  - step: rules
    action: remove_lines
    pattern: '(?&module_or_end)'
  - step: the start of a test class that ended and printed nothing
    action: pair
    start: '(?&info)Running (?P<key>(?&class))$'
    end: '^\[\w+\] Tests run: .+ in (?P<key>\S+)$'
  - step: count passing test classes, unless they were picked by name
    action: collapse
    unless_args: '^-D ?(?:it\.)?test='
    pattern: '(?&info)Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: .+ in \S+$'
    message: '[$count test classes passed]'
  - action: include
    name: java-frames
  - step: dot leaders, times and padding in the lines of modules
    action: replace
    pattern: '^(\[INFO\] .+?) (?:\.{3,} (SUCCESS|FAILURE|SKIPPED)(?: \[.+\])?| +(\[\d+/\d+\]))$'
    replacement: '$1 $2$3'
  - step: compiler errors that the closing report repeats
    action: steps
    pipeline:
      - action: fold_places
        lines:
          - '\[ERROR\] (?P<text>.+:\[\d+,\d+\] .+)'
          - optional: '(?:\[ERROR\] )?  (?P<text2>symbol: .+)'
          - optional: '(?:\[ERROR\] )?  location: .+'
        not_followed_by: '^(?:\[ERROR\])?  '
        message: '[repeated]'
      - action: remove_lines
        pattern: '^\[repeated\]$'
  - step: a warning that repeats in one file
    action: fold_places
    lines: ['\[WARNING\] (?P<place>(?P<text>.+):\[\d+,\d+\]) (?P<text2>.+)']
    not_followed_by: '^ '
leaves_alone: [mvn -X test, mvn -v, 'mvn help:effective-pom']
tests:
  - name: a passing build
    source: 'captured: Maven 3.8.7'
    command: mvn -o test
    input: "[\e[1;34mINFO\e[m] Scanning for projects...\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------< \e[0;36mcom.example:shop\e[0;1m >--------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1mBuilding shop 1.0\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------------[ jar ]---------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-resources-plugin:3.3.1:resources\e[m \e[1m(default-resources)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] skip non existing resourceDirectory /home/dev/project/src/main/resources\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-compiler-plugin:3.13.0:compile\e[m \e[1m(default-compile)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Recompiling the module because of \e[1mchanged source code\e[m.\n\
      [\e[1;34mINFO\e[m] Compiling 1 source file with javac [debug release 17] to target/classes\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-resources-plugin:3.3.1:testResources\e[m \e[1m(default-testResources)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] skip non existing resourceDirectory /home/dev/project/src/test/resources\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-compiler-plugin:3.13.0:testCompile\e[m \e[1m(default-testCompile)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Recompiling the module because of \e[1mchanged dependency\e[m.\n\
      [\e[1;34mINFO\e[m] Compiling 3 source files with javac [debug release 17] to target/test-classes\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-surefire-plugin:3.5.2:test\e[m \e[1m(default-test)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] -------------------------------------------------------\n\
      [\e[1;34mINFO\e[m]  T E S T S\n\
      [\e[1;34mINFO\e[m] -------------------------------------------------------\n\
      [\e[1;34mINFO\e[m] Running shop.\e[1mPriceTest\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;32mTests run: \e[0;1;32m1\e[m, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.281 s -- in shop.\e[1mPriceTest\e[m\n\
      [\e[1;34mINFO\e[m] Running shop.\e[1mItemTest\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;32mTests run: \e[0;1;32m1\e[m, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.020 s -- in shop.\e[1mItemTest\e[m\n\
      [\e[1;34mINFO\e[m] Running shop.\e[1mUserTest\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;32mTests run: \e[0;1;32m1\e[m, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.013 s -- in shop.\e[1mUserTest\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] Results:\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1;32mTests run: 3, Failures: 0, Errors: 0, Skipped: 0\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;32mBUILD SUCCESS\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] Total time:  16.407 s\n\
      [\e[1;34mINFO\e[m] Finished at: 2026-12-25T20:01:27Z\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [3 test classes passed]
      [INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
      [INFO] BUILD SUCCESS
      [INFO] Total time:  16.407 s
  - name: failures keep their messages, output and own frames
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B test
    exit_code: 1
    facts: ['using table eu', 'expected: <5> but was: <2>', 'CartTest.java:4', 'Cart.java:1', 'Tests run: 5, Failures: 1, Errors: 1', 'BUILD FAILURE']
    input: "\e[0m\e[0m[INFO] Scanning for projects...\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:shop >--------------------------\n\
      [INFO] Building shop 1.0\n\
      [INFO] --------------------------------[ jar ]---------------------------------\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---\n\
      [INFO] Nothing to compile - all classes are up to date.\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:testResources (default-testResources) @ shop ---\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/src/test/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:testCompile (default-testCompile) @ shop ---\n\
      [INFO] Recompiling the module because of changed source code.\n\
      [INFO] Compiling 4 source files with javac [debug release 17] to target/test-classes\n\
      [INFO] \n\
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---\n\
      [INFO] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider\n\
      [INFO] \n\
      [INFO] -------------------------------------------------------\n\
      [INFO]  T E S T S\n\
      [INFO] -------------------------------------------------------\n\
      [INFO] Running shop.PriceTest\n\
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.295 s -- in shop.PriceTest\n\
      [INFO] Running shop.ItemTest\n\
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.019 s -- in shop.ItemTest\n\
      [INFO] Running shop.CartTest\n\
      using table eu\n\
      [ERROR] Tests run: 2, Failures: 1, Errors: 1, Skipped: 0, Time elapsed: 0.182 s <<< FAILURE! -- in shop.CartTest\n\
      [ERROR] shop.CartTest.adds -- Time elapsed: 0.118 s <<< FAILURE!\n\
      org.opentest4j.AssertionFailedError: expected: <5> but was: <2>\n\
      \tat org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)\n\
      \tat org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)\n\
      \tat org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)\n\
      \tat org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)\n\
      \tat org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)\n\
      \tat org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)\n\
      \tat shop.CartTest.adds(CartTest.java:4)\n\
      \tat java.base/java.lang.reflect.Method.invoke(Method.java:569)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \n\
      [ERROR] shop.CartTest.divides -- Time elapsed: 0.009 s <<< ERROR!\n\
      java.lang.ArithmeticException: / by zero\n\
      \tat shop.Cart.sum(Cart.java:1)\n\
      \tat shop.CartTest.divides(CartTest.java:5)\n\
      \tat java.base/java.lang.reflect.Method.invoke(Method.java:569)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \n\
      [INFO] Running shop.UserTest\n\
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.030 s -- in shop.UserTest\n\
      [INFO] \n\
      [INFO] Results:\n\
      [INFO] \n\
      [ERROR] Failures: \n\
      [ERROR]   CartTest.adds:4 expected: <5> but was: <2>\n\
      [ERROR] Errors: \n\
      [ERROR]   CartTest.divides:5 » Arithmetic / by zero\n\
      [INFO] \n\
      [ERROR] Tests run: 5, Failures: 1, Errors: 1, Skipped: 0\n\
      [INFO] \n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] BUILD FAILURE\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Total time:  8.878 s\n\
      [INFO] Finished at: 2026-12-25T20:01:47Z\n\
      [INFO] ------------------------------------------------------------------------\n\
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: There are test failures.\n\
      [ERROR] \n\
      [ERROR] See /home/dev/project/target/surefire-reports for the individual test results.\n\
      [ERROR] See dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.\n\
      [ERROR] -> [Help 1]\n\
      [ERROR] \n\
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n\
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.\n\
      [ERROR] \n\
      [ERROR] For more information about the errors and possible solutions, please read the following articles:\n\
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [2 test classes passed]
      [INFO] Running shop.CartTest
      using table eu
      [ERROR] Tests run: 2, Failures: 1, Errors: 1, Skipped: 0, Time elapsed: 0.182 s <<< FAILURE! -- in shop.CartTest
      [ERROR] shop.CartTest.adds -- Time elapsed: 0.118 s <<< FAILURE!
      org.opentest4j.AssertionFailedError: expected: <5> but was: <2>
      	[6 framework frames]
      	at shop.CartTest.adds(CartTest.java:4)
      	[3 framework frames]

      [ERROR] shop.CartTest.divides -- Time elapsed: 0.009 s <<< ERROR!
      java.lang.ArithmeticException: / by zero
      	at shop.Cart.sum(Cart.java:1)
      	at shop.CartTest.divides(CartTest.java:5)
      	[3 framework frames]

      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.030 s -- in shop.UserTest
      [ERROR] Failures: 
      [ERROR]   CartTest.adds:4 expected: <5> but was: <2>
      [ERROR] Errors: 
      [ERROR]   CartTest.divides:5 » Arithmetic / by zero
      [ERROR] Tests run: 5, Failures: 1, Errors: 1, Skipped: 0
      [INFO] BUILD FAILURE
      [INFO] Total time:  8.878 s
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: There are test failures.
      [ERROR] See /home/dev/project/target/surefire-reports for the individual test results.
      [ERROR] See dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.
      [ERROR] -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
  - name: on a terminal
    source: 'captured: Maven 3.8.7'
    command: 'mvn -o test -Dtest=CartTest#divides'
    exit_code: 1
    terminal: true
    facts: ['/ by zero', 'CartTest.java:5']
    input: "[\e[1;34mINFO\e[m] Scanning for projects...\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------< \e[0;36mcom.example:shop\e[0;1m >--------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1mBuilding shop 1.0\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------------[ jar ]---------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-resources-plugin:3.3.1:resources\e[m \e[1m(default-resources)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] skip non existing resourceDirectory /home/dev/project/src/main/resources\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-compiler-plugin:3.13.0:compile\e[m \e[1m(default-compile)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Nothing to compile - all classes are up to date.\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-resources-plugin:3.3.1:testResources\e[m \e[1m(default-testResources)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] skip non existing resourceDirectory /home/dev/project/src/test/resources\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-compiler-plugin:3.13.0:testCompile\e[m \e[1m(default-testCompile)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Nothing to compile - all classes are up to date.\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--- \e[0;32mmaven-surefire-plugin:3.5.2:test\e[m \e[1m(default-test)\e[m @ \e[36mshop\e[0;1m ---\e[m\n\
      [\e[1;34mINFO\e[m] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] -------------------------------------------------------\n\
      [\e[1;34mINFO\e[m]  T E S T S\n\
      [\e[1;34mINFO\e[m] -------------------------------------------------------\n\
      [\e[1;34mINFO\e[m] Running shop.\e[1mCartTest\e[m\n\
      [\e[1;31mERROR\e[m] \e[1;31mTests \e[0;1mrun: \e[0;1m1\e[m, Failures: 0, \e[1;31mErrors: \e[0;1;31m1\e[m, Skipped: 0, Time elapsed: 0.228 s\e[1;31m <<< FAILURE!\e[m -- in shop.\e[1mCartTest\e[m\n\
      [\e[1;31mERROR\e[m] shop.CartTest.divides -- Time elapsed: 0.113 s <<< ERROR!\n\
      java.lang.ArithmeticException: / by zero\n\
      \tat shop.Cart.sum(Cart.java:1)\n\
      \tat shop.CartTest.divides(CartTest.java:5)\n\
      \tat java.base/java.lang.reflect.Method.invoke(Method.java:569)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \tat java.base/java.util.ArrayList.forEach(ArrayList.java:1511)\n\
      \n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] Results:\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;31mERROR\e[m] \e[1;31mErrors: \e[m\n\
      [\e[1;31mERROR\e[m] \e[1;31m  CartTest.divides:5 » Arithmetic / by zero\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;31mERROR\e[m] \e[1;31mTests run: 1, Failures: 0, Errors: 1, Skipped: 0\e[m\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;31mBUILD FAILURE\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] Total time:  6.066 s\n\
      [\e[1;34mINFO\e[m] Finished at: 2026-12-25T20:01:57Z\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;31mERROR\e[m] Failed to execute goal \e[32morg.apache.maven.plugins:maven-surefire-plugin:3.5.2:test\e[m \e[1m(default-test)\e[m on project \e[36mshop\e[m: \e[1;31m\e[m\n\
      [\e[1;31mERROR\e[m] \e[1;31m\e[m\n\
      [\e[1;31mERROR\e[m] \e[1;31mSee /home/dev/project/target/surefire-reports for the individual test results.\e[m\n\
      [\e[1;31mERROR\e[m] \e[1;31mSee dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.\e[m\n\
      [\e[1;31mERROR\e[m] -> \e[1m[Help 1]\e[m\n\
      [\e[1;31mERROR\e[m] \n\
      [\e[1;31mERROR\e[m] To see the full stack trace of the errors, re-run Maven with the \e[1m-e\e[m switch.\n\
      [\e[1;31mERROR\e[m] Re-run Maven using the \e[1m-X\e[m switch to enable full debug logging.\n\
      [\e[1;31mERROR\e[m] \n\
      [\e[1;31mERROR\e[m] For more information about the errors and possible solutions, please read the following articles:\n\
      [\e[1;31mERROR\e[m] \e[1m[Help 1]\e[m http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [ERROR] Tests run: 1, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 0.228 s <<< FAILURE! -- in shop.CartTest
      [ERROR] shop.CartTest.divides -- Time elapsed: 0.113 s <<< ERROR!
      java.lang.ArithmeticException: / by zero
      	at shop.Cart.sum(Cart.java:1)
      	at shop.CartTest.divides(CartTest.java:5)
      	[3 framework frames]

      [ERROR] Errors: 
      [ERROR]   CartTest.divides:5 » Arithmetic / by zero
      [ERROR] Tests run: 1, Failures: 0, Errors: 1, Skipped: 0
      [INFO] BUILD FAILURE
      [INFO] Total time:  6.066 s
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: 
      [ERROR] See /home/dev/project/target/surefire-reports for the individual test results.
      [ERROR] See dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.
      [ERROR] -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
  - name: compiler errors are shown once
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B compile
    exit_code: 1
    facts: ['Cart.java:[3,54]', 'Cart.java:[4,26]', 'variable vat', 'Cart.java:[5,28]']
    input: "\e[0m\e[0m[INFO] Scanning for projects...\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:shop >--------------------------\n\
      [INFO] Building shop 1.0\n\
      [INFO] --------------------------------[ jar ]---------------------------------\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---\n\
      [INFO] Recompiling the module because of changed source code.\n\
      [INFO] Compiling 1 source file with javac [debug release 17] to target/classes\n\
      [INFO] -------------------------------------------------------------\n\
      [ERROR] COMPILATION ERROR : \n\
      [INFO] -------------------------------------------------------------\n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[3,54] cannot find symbol\n\
      \  symbol:   variable vat\n\
      \  location: class shop.Cart\n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[4,26] cannot find symbol\n\
      \  symbol:   variable vat\n\
      \  location: class shop.Cart\n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[5,28] incompatible types: int cannot be converted to java.lang.String\n\
      [INFO] 3 errors \n\
      [INFO] -------------------------------------------------------------\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] BUILD FAILURE\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Total time:  5.149 s\n\
      [INFO] Finished at: 2026-12-25T20:02:25Z\n\
      [INFO] ------------------------------------------------------------------------\n\
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project shop: Compilation failure: Compilation failure: \n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[3,54] cannot find symbol\n\
      [ERROR]   symbol:   variable vat\n\
      [ERROR]   location: class shop.Cart\n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[4,26] cannot find symbol\n\
      [ERROR]   symbol:   variable vat\n\
      [ERROR]   location: class shop.Cart\n\
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[5,28] incompatible types: int cannot be converted to java.lang.String\n\
      [ERROR] -> [Help 1]\n\
      [ERROR] \n\
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n\
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.\n\
      [ERROR] \n\
      [ERROR] For more information about the errors and possible solutions, please read the following articles:\n\
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [ERROR] COMPILATION ERROR : 
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[3,54] cannot find symbol
        symbol:   variable vat
        location: class shop.Cart
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[4,26] cannot find symbol
        symbol:   variable vat
        location: class shop.Cart
      [ERROR] /home/dev/project/src/main/java/shop/Cart.java:[5,28] incompatible types: int cannot be converted to java.lang.String
      [INFO] 3 errors 
      [INFO] BUILD FAILURE
      [INFO] Total time:  5.149 s
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project shop: Compilation failure: Compilation failure: 
      [ERROR] -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
  - name: several modules
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B compile
    exit_code: 1
    facts: ['B.java:[1,19]', 'web FAILURE', '-rf :web']
    input: "\e[0m\e[0m[INFO] Scanning for projects...\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Reactor Build Order:\n\
      [INFO] \n\
      [INFO] shop                                                               [pom]\n\
      [INFO] core                                                               [jar]\n\
      [INFO] web                                                                [jar]\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:shop >--------------------------\n\
      [INFO] Building shop 1.0                                                  [1/3]\n\
      [INFO] --------------------------------[ pom ]---------------------------------\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:core >--------------------------\n\
      [INFO] Building core 1.0                                                  [2/3]\n\
      [INFO] --------------------------------[ jar ]---------------------------------\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ core ---\n\
      [WARNING] Using platform encoding (UTF-8 actually) to copy filtered resources, i.e. build is platform dependent!\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/core/src/main/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ core ---\n\
      [INFO] Recompiling the module because of changed source code.\n\
      [WARNING] File encoding has not been set, using platform encoding UTF-8, i.e. build is platform dependent!\n\
      [INFO] Compiling 1 source file with javac [debug release 17] to target/classes\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:web >---------------------------\n\
      [INFO] Building web 1.0                                                   [3/3]\n\
      [INFO] --------------------------------[ jar ]---------------------------------\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ web ---\n\
      [WARNING] Using platform encoding (UTF-8 actually) to copy filtered resources, i.e. build is platform dependent!\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/web/src/main/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ web ---\n\
      [INFO] Recompiling the module because of changed source code.\n\
      [WARNING] File encoding has not been set, using platform encoding UTF-8, i.e. build is platform dependent!\n\
      [INFO] Compiling 1 source file with javac [debug release 17] to target/classes\n\
      [INFO] -------------------------------------------------------------\n\
      [ERROR] COMPILATION ERROR : \n\
      [INFO] -------------------------------------------------------------\n\
      [ERROR] /home/dev/project/web/src/main/java/B.java:[1,19] incompatible types: java.lang.String cannot be converted to int\n\
      [INFO] 1 error\n\
      [INFO] -------------------------------------------------------------\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Reactor Summary for shop 1.0:\n\
      [INFO] \n\
      [INFO] shop ............................................... SUCCESS [  0.019 s]\n\
      [INFO] core ............................................... SUCCESS [  7.021 s]\n\
      [INFO] web ................................................ FAILURE [  0.701 s]\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] BUILD FAILURE\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Total time:  8.578 s\n\
      [INFO] Finished at: 2026-12-25T20:02:42Z\n\
      [INFO] ------------------------------------------------------------------------\n\
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project web: Compilation failure\n\
      [ERROR] /home/dev/project/web/src/main/java/B.java:[1,19] incompatible types: java.lang.String cannot be converted to int\n\
      [ERROR] -> [Help 1]\n\
      [ERROR] \n\
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n\
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.\n\
      [ERROR] \n\
      [ERROR] For more information about the errors and possible solutions, please read the following articles:\n\
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException\n\
      [ERROR] \n\
      [ERROR] After correcting the problems, you can resume the build with the command\n\
      [ERROR]   mvn <args> -rf :web\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0 [1/3]
      [INFO] Building core 1.0 [2/3]
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ core ---
      [WARNING] Using platform encoding (UTF-8 actually) to copy filtered resources, i.e. build is platform dependent!
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ core ---
      [WARNING] File encoding has not been set, using platform encoding UTF-8, i.e. build is platform dependent!
      [INFO] Building web 1.0 [3/3]
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ web ---
      [WARNING] Using platform encoding (UTF-8 actually) to copy filtered resources, i.e. build is platform dependent!
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ web ---
      [WARNING] File encoding has not been set, using platform encoding UTF-8, i.e. build is platform dependent!
      [ERROR] COMPILATION ERROR : 
      [ERROR] /home/dev/project/web/src/main/java/B.java:[1,19] incompatible types: java.lang.String cannot be converted to int
      [INFO] 1 error
      [INFO] Reactor Summary for shop 1.0:
      [INFO] shop SUCCESS
      [INFO] core SUCCESS
      [INFO] web FAILURE
      [INFO] BUILD FAILURE
      [INFO] Total time:  8.578 s
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project web: Compilation failure
      [ERROR] -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoFailureException
      [ERROR] After correcting the problems, you can resume the build with the command
      [ERROR]   mvn <args> -rf :web
  - name: a test that halts the JVM
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B test -Dtest=CartTest
    exit_code: 1
    facts: ['Process Exit Code: 3', 'shop.CartTest']
    input: "\e[0m\e[0m[INFO] Scanning for projects...\n\
      [INFO] \n\
      [INFO] --------------------------< com.example:shop >--------------------------\n\
      [INFO] Building shop 1.0\n\
      [INFO] --------------------------------[ jar ]---------------------------------\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---\n\
      [INFO] Nothing to compile - all classes are up to date.\n\
      [INFO] \n\
      [INFO] --- maven-resources-plugin:3.3.1:testResources (default-testResources) @ shop ---\n\
      [INFO] skip non existing resourceDirectory /home/dev/project/src/test/resources\n\
      [INFO] \n\
      [INFO] --- maven-compiler-plugin:3.13.0:testCompile (default-testCompile) @ shop ---\n\
      [INFO] Recompiling the module because of changed source code.\n\
      [INFO] Compiling 4 source files with javac [debug release 17] to target/test-classes\n\
      [INFO] \n\
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---\n\
      [INFO] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider\n\
      [INFO] \n\
      [INFO] -------------------------------------------------------\n\
      [INFO]  T E S T S\n\
      [INFO] -------------------------------------------------------\n\
      [INFO] Running shop.CartTest\n\
      [INFO] \n\
      [INFO] Results:\n\
      [INFO] \n\
      [INFO] Tests run: 0, Failures: 0, Errors: 0, Skipped: 0\n\
      [INFO] \n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] BUILD FAILURE\n\
      [INFO] ------------------------------------------------------------------------\n\
      [INFO] Total time:  10.684 s\n\
      [INFO] Finished at: 2026-12-25T20:02:13Z\n\
      [INFO] ------------------------------------------------------------------------\n\
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: \n\
      [ERROR] \n\
      [ERROR] See /home/dev/project/target/surefire-reports for the individual test results.\n\
      [ERROR] See dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.\n\
      [ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?\n\
      [ERROR] Command was /bin/sh -c cd '/home/dev/project' && '/usr/lib/jvm/java-17-openjdk-amd64/bin/java' '-jar' '/home/dev/project/target/surefire/surefirebooter-20261225200209762_3.jar' '/home/dev/project/target/surefire' '2026-12-25T20-02-09_005-jvmRun1' 'surefire-20261225200209762_1tmp' 'surefire_0-20261225200209762_2tmp'\n\
      [ERROR] Error occurred in starting fork, check output in log\n\
      [ERROR] Process Exit Code: 3\n\
      [ERROR] Crashed tests:\n\
      [ERROR] shop.CartTest\n\
      [ERROR] org.apache.maven.surefire.booter.SurefireBooterForkException: The forked VM terminated without properly saying goodbye. VM crash or System.exit called?\n\
      [ERROR] Command was /bin/sh -c cd '/home/dev/project' && '/usr/lib/jvm/java-17-openjdk-amd64/bin/java' '-jar' '/home/dev/project/target/surefire/surefirebooter-20261225200209762_3.jar' '/home/dev/project/target/surefire' '2026-12-25T20-02-09_005-jvmRun1' 'surefire-20261225200209762_1tmp' 'surefire_0-20261225200209762_2tmp'\n\
      [ERROR] Error occurred in starting fork, check output in log\n\
      [ERROR] Process Exit Code: 3\n\
      [ERROR] Crashed tests:\n\
      [ERROR] shop.CartTest\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.booterclient.ForkStarter.fork(ForkStarter.java:643)\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.booterclient.ForkStarter.run(ForkStarter.java:285)\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.booterclient.ForkStarter.run(ForkStarter.java:250)\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.AbstractSurefireMojo.executeProvider(AbstractSurefireMojo.java:1336)\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.AbstractSurefireMojo.executeAfterPreconditionsChecked(AbstractSurefireMojo.java:1134)\n\
      [ERROR] \tat org.apache.maven.plugin.surefire.AbstractSurefireMojo.execute(AbstractSurefireMojo.java:968)\n\
      [ERROR] \tat org.apache.maven.plugin.DefaultBuildPluginManager.executeMojo(DefaultBuildPluginManager.java:137)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.MojoExecutor.doExecute2(MojoExecutor.java:370)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.MojoExecutor.doExecute(MojoExecutor.java:351)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.MojoExecutor.execute(MojoExecutor.java:215)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.MojoExecutor.execute(MojoExecutor.java:171)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.MojoExecutor.execute(MojoExecutor.java:163)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.LifecycleModuleBuilder.buildProject(LifecycleModuleBuilder.java:117)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.LifecycleModuleBuilder.buildProject(LifecycleModuleBuilder.java:81)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.builder.singlethreaded.SingleThreadedBuilder.build(SingleThreadedBuilder.java:56)\n\
      [ERROR] \tat org.apache.maven.lifecycle.internal.LifecycleStarter.execute(LifecycleStarter.java:128)\n\
      [ERROR] \tat org.apache.maven.DefaultMaven.doExecute(DefaultMaven.java:298)\n\
      [ERROR] \tat org.apache.maven.DefaultMaven.doExecute(DefaultMaven.java:192)\n\
      [ERROR] \tat org.apache.maven.DefaultMaven.execute(DefaultMaven.java:105)\n\
      [ERROR] \tat org.apache.maven.cli.MavenCli.execute(MavenCli.java:960)\n\
      [ERROR] \tat org.apache.maven.cli.MavenCli.doMain(MavenCli.java:293)\n\
      [ERROR] \tat org.apache.maven.cli.MavenCli.main(MavenCli.java:196)\n\
      [ERROR] \tat java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)\n\
      [ERROR] \tat java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)\n\
      [ERROR] \tat java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)\n\
      [ERROR] \tat java.base/java.lang.reflect.Method.invoke(Method.java:569)\n\
      [ERROR] \tat org.codehaus.plexus.classworlds.launcher.Launcher.launchEnhanced(Launcher.java:283)\n\
      [ERROR] \tat org.codehaus.plexus.classworlds.launcher.Launcher.launch(Launcher.java:226)\n\
      [ERROR] \tat org.codehaus.plexus.classworlds.launcher.Launcher.mainWithExitCode(Launcher.java:407)\n\
      [ERROR] \tat org.codehaus.plexus.classworlds.launcher.Launcher.main(Launcher.java:348)\n\
      [ERROR] -> [Help 1]\n\
      [ERROR] \n\
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n\
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.\n\
      [ERROR] \n\
      [ERROR] For more information about the errors and possible solutions, please read the following articles:\n\
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoExecutionException\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Running shop.CartTest
      [INFO] Tests run: 0, Failures: 0, Errors: 0, Skipped: 0
      [INFO] BUILD FAILURE
      [INFO] Total time:  10.684 s
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: 
      [ERROR] See /home/dev/project/target/surefire-reports for the individual test results.
      [ERROR] See dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.
      [ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?
      [ERROR] Command was /bin/sh -c cd '/home/dev/project' && '/usr/lib/jvm/java-17-openjdk-amd64/bin/java' '-jar' '/home/dev/project/target/surefire/surefirebooter-20261225200209762_3.jar' '/home/dev/project/target/surefire' '2026-12-25T20-02-09_005-jvmRun1' 'surefire-20261225200209762_1tmp' 'surefire_0-20261225200209762_2tmp'
      [ERROR] Error occurred in starting fork, check output in log
      [ERROR] Process Exit Code: 3
      [ERROR] Crashed tests:
      [ERROR] shop.CartTest
      [ERROR] org.apache.maven.surefire.booter.SurefireBooterForkException: The forked VM terminated without properly saying goodbye. VM crash or System.exit called?
      [ERROR] Command was /bin/sh -c cd '/home/dev/project' && '/usr/lib/jvm/java-17-openjdk-amd64/bin/java' '-jar' '/home/dev/project/target/surefire/surefirebooter-20261225200209762_3.jar' '/home/dev/project/target/surefire' '2026-12-25T20-02-09_005-jvmRun1' 'surefire-20261225200209762_1tmp' 'surefire_0-20261225200209762_2tmp'
      [ERROR] Error occurred in starting fork, check output in log
      [ERROR] Process Exit Code: 3
      [ERROR] Crashed tests:
      [ERROR] shop.CartTest
      	[30 framework frames]
      [ERROR] -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MojoExecutionException
  - name: an unknown phase
    source: 'captured: Maven 3.8.7'
    command: mvn -o nophase
    exit_code: 1
    facts: ['Unknown lifecycle phase "nophase"']
    input: "[\e[1;34mINFO\e[m] Scanning for projects...\n\
      [\e[1;34mINFO\e[m] \n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------< \e[0;36mcom.example:shop\e[0;1m >--------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1mBuilding shop 1.0\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m--------------------------------[ jar ]---------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] \e[1;31mBUILD FAILURE\e[m\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;34mINFO\e[m] Total time:  0.322 s\n\
      [\e[1;34mINFO\e[m] Finished at: 2026-12-25T20:01:33Z\n\
      [\e[1;34mINFO\e[m] \e[1m------------------------------------------------------------------------\e[m\n\
      [\e[1;31mERROR\e[m] Unknown lifecycle phase \"nophase\". You must specify a valid lifecycle phase or a goal in the format <plugin-prefix>:<goal> or <plugin-group-id>:<plugin-artifact-id>[:<plugin-version>]:<goal>. Available lifecycle phases are: validate, initialize, generate-sources, process-sources, generate-resources, process-resources, compile, process-classes, generate-test-sources, process-test-sources, generate-test-resources, process-test-resources, test-compile, process-test-classes, test, prepare-package, package, pre-integration-test, integration-test, post-integration-test, verify, install, deploy, pre-clean, clean, post-clean, pre-site, site, post-site, site-deploy. -> \e[1m[Help 1]\e[m\n\
      [\e[1;31mERROR\e[m] \n\
      [\e[1;31mERROR\e[m] To see the full stack trace of the errors, re-run Maven with the \e[1m-e\e[m switch.\n\
      [\e[1;31mERROR\e[m] Re-run Maven using the \e[1m-X\e[m switch to enable full debug logging.\n\
      [\e[1;31mERROR\e[m] \n\
      [\e[1;31mERROR\e[m] For more information about the errors and possible solutions, please read the following articles:\n\
      [\e[1;31mERROR\e[m] \e[1m[Help 1]\e[m http://cwiki.apache.org/confluence/display/MAVEN/LifecyclePhaseNotFoundException\n\
      \e[0m\e[0m"
    expected: |
      [INFO] Building shop 1.0
      [INFO] BUILD FAILURE
      [INFO] Total time:  0.322 s
      [ERROR] Unknown lifecycle phase "nophase". You must specify a valid lifecycle phase or a goal in the format <plugin-prefix>:<goal> or <plugin-group-id>:<plugin-artifact-id>[:<plugin-version>]:<goal>. Available lifecycle phases are: validate, initialize, generate-sources, process-sources, generate-resources, process-resources, compile, process-classes, generate-test-sources, process-test-sources, generate-test-resources, process-test-resources, test-compile, process-test-classes, test, prepare-package, package, pre-integration-test, integration-test, post-integration-test, verify, install, deploy, pre-clean, clean, post-clean, pre-site, site, post-site, site-deploy. -> [Help 1]
      [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
      [ERROR] Re-run Maven using the -X switch to enable full debug logging.
      [ERROR] For more information about the errors and possible solutions, please read the following articles:
      [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/LifecyclePhaseNotFoundException
  - name: a class that hangs in another fork is named
    source: 'captured: Maven 3.8.7'
    command: timeout 40 mvn -o -B test -DforkCount=2 -Dsurefire.runOrder=alphabetical
    exit_code: 124
    facts: ['Running shop.CartTest']
    input: |
      [INFO] Scanning for projects...
      [INFO] 
      [INFO] --------------------------< com.example:shop >--------------------------
      [INFO] Building shop 1.0
      [INFO] --------------------------------[ jar ]---------------------------------
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:testResources (default-testResources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/test/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:testCompile (default-testCompile) @ shop ---
      [INFO] Nothing to compile - all classes are up to date.
      [INFO] 
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider
      [INFO] 
      [INFO] -------------------------------------------------------
      [INFO]  T E S T S
      [INFO] -------------------------------------------------------
      [INFO] Running shop.ItemTest
      [INFO] Running shop.CartTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1.417 s -- in shop.ItemTest
      [INFO] Running shop.PriceTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.059 s -- in shop.PriceTest
      [INFO] Running shop.TaxTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.076 s -- in shop.TaxTest
      [INFO] Running shop.UserTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.080 s -- in shop.UserTest
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [4 test classes passed]
      [INFO] Running shop.CartTest
  - name: a plugin that was skipped is named
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B test -DskipTests
    facts: ['maven-surefire-plugin:3.5.2:test', 'Tests are skipped.']
    input: |
      [INFO] Scanning for projects...
      [INFO] 
      [INFO] --------------------------< com.example:shop >--------------------------
      [INFO] Building shop 1.0
      [INFO] --------------------------------[ jar ]---------------------------------
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:testResources (default-testResources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/test/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:testCompile (default-testCompile) @ shop ---
      [INFO] Nothing to compile - all classes are up to date.
      [INFO] 
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Tests are skipped.
      [INFO] ------------------------------------------------------------------------
      [INFO] BUILD SUCCESS
      [INFO] ------------------------------------------------------------------------
      [INFO] Total time:  6.764 s
      [INFO] Finished at: 2026-12-26T08:27:08Z
      [INFO] ------------------------------------------------------------------------
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Tests are skipped.
      [INFO] BUILD SUCCESS
      [INFO] Total time:  6.764 s
  - name: classes that were picked stay
    source: 'captured: Maven 3.8.7'
    command: mvn -o -B test -Dtest=CartTest,ItemTest,TaxTest
    facts: ['shop.CartTest']
    input: |
      [INFO] Scanning for projects...
      [INFO] 
      [INFO] --------------------------< com.example:shop >--------------------------
      [INFO] Building shop 1.0
      [INFO] --------------------------------[ jar ]---------------------------------
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:resources (default-resources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/main/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] 
      [INFO] --- maven-resources-plugin:3.3.1:testResources (default-testResources) @ shop ---
      [INFO] skip non existing resourceDirectory /home/dev/project/src/test/resources
      [INFO] 
      [INFO] --- maven-compiler-plugin:3.13.0:testCompile (default-testCompile) @ shop ---
      [INFO] Nothing to compile - all classes are up to date.
      [INFO] 
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Using auto detected provider org.apache.maven.surefire.junitplatform.JUnitPlatformProvider
      [INFO] 
      [INFO] -------------------------------------------------------
      [INFO]  T E S T S
      [INFO] -------------------------------------------------------
      [INFO] Running shop.ItemTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.504 s -- in shop.ItemTest
      [INFO] Running shop.CartTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.035 s -- in shop.CartTest
      [INFO] Running shop.TaxTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.056 s -- in shop.TaxTest
      [INFO] 
      [INFO] Results:
      [INFO] 
      [INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
      [INFO] 
      [INFO] ------------------------------------------------------------------------
      [INFO] BUILD SUCCESS
      [INFO] ------------------------------------------------------------------------
      [INFO] Total time:  15.493 s
      [INFO] Finished at: 2026-12-26T08:26:50Z
      [INFO] ------------------------------------------------------------------------
    expected: |
      [INFO] Building shop 1.0
      [INFO] --- maven-compiler-plugin:3.13.0:compile (default-compile) @ shop ---
      [INFO] No sources to compile
      [INFO] --- maven-surefire-plugin:3.5.2:test (default-test) @ shop ---
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.504 s -- in shop.ItemTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.035 s -- in shop.CartTest
      [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.056 s -- in shop.TaxTest
      [INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
      [INFO] BUILD SUCCESS
      [INFO] Total time:  15.493 s
  - name: a stuck download is named, and one found in the second repository is not
    source: written
    command: timeout 60 mvn -B package
    exit_code: 124
    facts: ['units-2.0.jar']
    input: |
      [INFO] Scanning for projects...
      [INFO] Building shop 1.0
      [INFO] Downloading from team: https://repo.example.com/team/com/example/tax/1.4/tax-1.4.pom
      [INFO] Downloading from mirror: https://repo.example.com/all/com/example/tax/1.4/tax-1.4.pom
      [INFO] Downloaded from mirror: https://repo.example.com/all/com/example/tax/1.4/tax-1.4.pom (2.1 kB at 40 kB/s)
      [INFO] Downloading from team: https://repo.example.com/team/com/example/units/2.0/units-2.0.jar
      [INFO] Downloading from mirror: https://repo.example.com/all/com/example/tax/1.4/tax-1.4.jar
      [INFO] Downloaded from mirror: https://repo.example.com/all/com/example/tax/1.4/tax-1.4.jar (18 kB at 310 kB/s)
    expected: |
      [INFO] Building shop 1.0
      [INFO] Downloading from team: https://repo.example.com/team/com/example/units/2.0/units-2.0.jar
