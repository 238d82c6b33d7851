name: ninja
description: Counts progress lines, keeping the last, and shortens diagnostics as for gcc. A failed command stays whole.
match:
  command: ninja
  exclude_args: '^(?:-[tndvh]|--verbose)'
streams: [stdout, stderr]
detect: '\[\d+/\d+\] (?:Building|Compiling) \S+ object '
pipeline:
  - action: include
    name: cmake-build
  - step: the announcement of a step whose failed command is shown next
    action: replace_text
    lines: ['\[\d+/\d+\] (?:Building|Compiling) \S+ object (\S+)', '(FAILED: (?:\[code=\d+\] )?\1.*)']
    replacement: '$2'
leaves_alone: [ninja -t targets, ninja -n, ninja -v, ninja -d explain]
tests:
  - name: a clean build
    source: 'captured: ninja 1.11.1'
    command: ninja -C nb
    input: |
      ninja: Entering directory `nb'
      [1/7] Building C object CMakeFiles/shop.dir/src/cart.c.o
      [2/7] Building C object CMakeFiles/shop.dir/src/price.c.o
      [3/7] Building C object CMakeFiles/shop.dir/src/item.c.o
      [4/7] Building C object CMakeFiles/shop.dir/src/main.c.o
      [5/7] Building C object CMakeFiles/shop.dir/src/user.c.o
      [6/7] Building C object CMakeFiles/shop.dir/src/tax.c.o
      [7/7] Linking C executable shop
    expected: |
      ninja: Entering directory `nb'
      [5 build steps]
      [6/7] Building C object CMakeFiles/shop.dir/src/tax.c.o
      [7/7] Linking C executable shop
  - name: the failed command stays
    source: 'captured: ninja 1.11.1'
    command: ninja -C nb -j1
    exit_code: 1
    facts: ['FAILED: CMakeFiles/shop.dir/src/tax.c.o', '/usr/bin/cc', 'src/tax.c:3:18', 'subcommand failed']
    input: |
      ninja: Entering directory `nb'
      [1/7] Building C object CMakeFiles/shop.dir/src/cart.c.o
      [2/7] Building C object CMakeFiles/shop.dir/src/item.c.o
      [3/7] Building C object CMakeFiles/shop.dir/src/main.c.o
      [4/7] Building C object CMakeFiles/shop.dir/src/price.c.o
      [5/7] Building C object CMakeFiles/shop.dir/src/tax.c.o
      FAILED: CMakeFiles/shop.dir/src/tax.c.o 
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/tax.c.o -MF CMakeFiles/shop.dir/src/tax.c.o.d -o CMakeFiles/shop.dir/src/tax.c.o -c /home/dev/project/src/tax.c
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
            |                  ^~~~~~~~
      /home/dev/project/src/tax.c:3:18: note: each undeclared identifier is reported only once for each function it appears in
      ninja: build stopped: subcommand failed.
    expected: |
      ninja: Entering directory `nb'
      [4 build steps]
      FAILED: CMakeFiles/shop.dir/src/tax.c.o 
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/tax.c.o -MF CMakeFiles/shop.dir/src/tax.c.o.d -o CMakeFiles/shop.dir/src/tax.c.o -c /home/dev/project/src/tax.c
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      ninja: build stopped: subcommand failed.
  - name: on a terminal
    source: 'captured: ninja 1.11.1'
    command: ninja -C nb -j1
    exit_code: 1
    terminal: true
    facts: ['FAILED:', 'vat_rate']
    input: "ninja: Entering directory `nb'\n\
      \r[0/7] Building C object CMakeFiles/shop.dir/src/cart.c.o\e[K\r[1/7] Building C object CMakeFiles/shop.dir/src/cart.c.o\e[K\r[1/7] Building C object CMakeFiles/shop.dir/src/item.c.o\e[K\r[2/7] Building C object CMakeFiles/shop.dir/src/item.c.o\e[K\r[2/7] Building C object CMakeFiles/shop.dir/src/main.c.o\e[K\r[3/7] Building C object CMakeFiles/shop.dir/src/main.c.o\e[K\r[3/7] Building C object CMakeFiles/shop.dir/src/price.c.o\e[K\r[4/7] Building C object CMakeFiles/shop.dir/src/price.c.o\e[K\r[4/7] Building C object CMakeFiles/shop.dir/src/tax.c.o\e[K\r[5/7] Building C object CMakeFiles/shop.dir/src/tax.c.o\e[K\n\
      \e[31mFAILED: \e[0mCMakeFiles/shop.dir/src/tax.c.o \n\
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/tax.c.o -MF CMakeFiles/shop.dir/src/tax.c.o.d -o CMakeFiles/shop.dir/src/tax.c.o -c /home/dev/project/src/tax.c\n\
      /home/dev/project/src/tax.c: In function ‘tax’:\n\
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)\n\
      \    3 |     return net * vat_rate;\n\
      \      |                  ^~~~~~~~\n\
      /home/dev/project/src/tax.c:3:18: note: each undeclared identifier is reported only once for each function it appears in\n\
      ninja: build stopped: subcommand failed.\n"
    expected: |
      ninja: Entering directory `nb'
      FAILED: CMakeFiles/shop.dir/src/tax.c.o 
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/tax.c.o -MF CMakeFiles/shop.dir/src/tax.c.o.d -o CMakeFiles/shop.dir/src/tax.c.o -c /home/dev/project/src/tax.c
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      ninja: build stopped: subcommand failed.
  - name: nothing to do
    source: 'captured: ninja 1.11.1'
    command: ninja -C nb
    input: |
      ninja: Entering directory `nb'
      ninja: no work to do.
    unchanged: true
  - name: an unknown target
    source: 'captured: ninja 1.11.1'
    command: ninja -C nb nope
    exit_code: 1
    facts: ['did you mean']
    input: |
      ninja: Entering directory `nb'
      ninja: error: unknown target 'nope', did you mean 'shop'?
    unchanged: true
