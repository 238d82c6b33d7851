name: ant
description: Removes targets that printed nothing, apart from tests, and the padding of task labels, and shortens compiler messages as for javac.
match:
  command: ant
  exclude_args: '^-(?:p|projecthelp|v|verbose|d|debug|version|diagnostics|h|help)$'
variables: {ANT_ARGS: '$value'}
streams: [stdout, stderr]
patterns:
  target: '^[\w.-]+:$'
  test_target: '^[\w.-]*(?i:test|junit)[\w.-]*:$'
last_line: ['BUILD (?:SUCCESSFUL|FAILED)$', 'Total time: ']
heading: '(?&target)'
pipeline:
  - action: render
  - step: blank lines between targets
    action: remove_lines
    pattern: '^$'
    followed_by: ['(?&target)', '^BUILD [A-Z]+$', '^Total time: ']
  - step: targets that printed nothing; a silent test target may have been skipped
    action: remove_lines
    pattern: '(?&target)'
    unless: '(?&test_target)'
    followed_by: ['(?&target)', '^BUILD SUCCESSFUL$']
  - step: the label on compiler messages, and the padding of other labels
    action: replace
    pattern: '^(?:    \[javac\] (?!Compiling )| +(\[\w+\] ))'
    replacement: '$1'
  - action: include
    name: javac
leaves_alone: [ant -p]
tests:
  - name: a clean build
    source: 'captured: Ant 1.10.13'
    command: ant
    input: |
      Buildfile: /home/dev/project/build.xml

      init:

      dirs:

      generate:

      compile:
          [javac] Compiling 1 source file to /home/dev/project/out

      jar:
            [jar] Building jar: /home/dev/project/shop.jar

      BUILD SUCCESSFUL
      Total time: 1 second
    expected: |
      Buildfile: /home/dev/project/build.xml
      compile:
      [javac] Compiling 1 source file to /home/dev/project/out
      jar:
      [jar] Building jar: /home/dev/project/shop.jar
      BUILD SUCCESSFUL
      Total time: 1 second
  - name: compiler errors
    source: 'captured: Ant 1.10.13'
    command: ant
    exit_code: 1
    facts: ['Cart.java:3', 'Cart.java:4', 'variable vat', 'BUILD FAILED', 'build.xml:2']
    input: |
      Buildfile: /home/dev/project/build.xml

      init:

      dirs:
          [mkdir] Created dir: /home/dev/project/out

      generate:

      compile:
          [javac] Compiling 1 source file to /home/dev/project/out
          [javac] /home/dev/project/src/main/java/shop/Cart.java:3: error: cannot find symbol
          [javac]     public static int sum(int a, int b) { return a + vat; }
          [javac]                                                      ^
          [javac]   symbol:   variable vat
          [javac]   location: class Cart
          [javac] /home/dev/project/src/main/java/shop/Cart.java:4: error: cannot find symbol
          [javac]     int twice() { return vat * 2; }
          [javac]                          ^
          [javac]   symbol:   variable vat
          [javac]   location: class Cart
          [javac] /home/dev/project/src/main/java/shop/Cart.java:5: error: incompatible types: int cannot be converted to String
          [javac]     String name() { return 7; }
          [javac]                            ^
          [javac] 3 errors

      BUILD FAILED
      /home/dev/project/build.xml:2: Compile failed; see the compiler error output for details.

      Total time: 2 seconds
    expected: |
      Buildfile: /home/dev/project/build.xml
      dirs:
      [mkdir] Created dir: /home/dev/project/out
      compile:
      [javac] Compiling 1 source file to /home/dev/project/out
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
      BUILD FAILED
      /home/dev/project/build.xml:2: Compile failed; see the compiler error output for details.
      Total time: 2 seconds
