name: make
description: Counts compiler commands, keeping the last, and removes idle directory changes. Other output gets the filter of the tool that printed it. With V=1 or VERBOSE=1 the commands stay.
match:
  command: [make, gmake]
  exclude_args:
    - '^-[BeikrRsStw]*[npdqvh]'
    - '^--(?:dry-run|just-print|recon|print-data-base|debug|trace|question)'
    - '^(?:help$|print-)'
  # From MAKEFLAGS in the makefile.
  exclude_output: '^(?:Reading makefiles\.\.\.|# Make data base|\S+:\d+: (?:update )?target ''.+'' (?:due to|does not exist))'
# The first word of these needs no dash. V and VERBOSE come with build-steps.
variables: {MAKEFLAGS: '$value -$value', GNUMAKEFLAGS: '$value -$value'}
lossless: true
streams: [stdout, stderr]
patterns:
  verbose: '^(?:V|VERBOSE)=[^0]'
pipeline:
  - action: render
  - action: include
    name: build-steps
    lossy: true
  - step: logs may come before any line by which the test runner is known
    action: include
    name: test-logs
    when_args: '^(?:test|check)\b'
    unless_args: '(?&verbose)'
  - step: each tool's output gets its own filter
    action: by_shape
    unless_args: '(?&verbose)'
    except: [cmake-build, ninja]
    otherwise:
      - action: fold_repeats
  - step: a verbose run keeps what its tools print, apart from the noise in diagnostics
    action: include
    name: gcc
    when_args: '(?&verbose)'
    lossy: true
leaves_alone: [make -n, make -Bn all, make --dry-run, make -p, make help]
tests:
  - name: a clean build
    source: 'captured: GNU Make 4.3'
    command: make
    input: |
      cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
    expected: |
      [5 build steps]
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
  - name: the command that failed stays
    source: 'captured: GNU Make 4.3'
    command: make
    exit_code: 2
    facts: ['-c -o src/tax.o src/tax.c', 'src/tax.c:3:18', 'vat_rate', 'Error 1']
    input: |
      cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      src/tax.c: In function ‘tax’:
      src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
            |                  ^~~~~~~~
      src/tax.c:3:18: note: each undeclared identifier is reported only once for each function it appears in
      src/tax.c:2:9: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |     int spare;
            |         ^~~~~
      src/tax.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
          4 | }
            | ^
      make: *** [<builtin>: src/tax.o] Error 1
    expected: |
      [4 build steps]
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      src/tax.c: In function ‘tax’:
      src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      src/tax.c:2:9: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |     int spare;
      src/tax.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
          4 | }
      make: *** [<builtin>: src/tax.o] Error 1
  - name: on a terminal
    source: 'captured: GNU Make 4.3'
    command: make
    exit_code: 2
    terminal: true
    facts: ['-c -o src/tax.o src/tax.c', 'vat_rate']
    input: "cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c\n\
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c\n\
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c\n\
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c\n\
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c\n\
      \e[01m\e[Ksrc/tax.c:\e[m\e[K In function ‘\e[01m\e[Ktax\e[m\e[K’:\n\
      \e[01m\e[Ksrc/tax.c:3:18:\e[m\e[K \e[01;31m\e[Kerror: \e[m\e[K‘\e[01m\e[Kvat_rate\e[m\e[K’ undeclared (first use in this function)\n\
      \    3 |     return net * \e[01;31m\e[Kvat_rate\e[m\e[K;\n\
      \      |                  \e[01;31m\e[K^~~~~~~~\e[m\e[K\n\
      \e[01m\e[Ksrc/tax.c:3:18:\e[m\e[K \e[01;36m\e[Knote: \e[m\e[Keach undeclared identifier is reported only once for each function it appears in\n\
      \e[01m\e[Ksrc/tax.c:2:9:\e[m\e[K \e[01;35m\e[Kwarning: \e[m\e[Kunused variable ‘\e[01m\e[Kspare\e[m\e[K’ [\e[01;35m\e[K\e]8;;https://gcc.gnu.org/onlinedocs/gcc/Warning-Options.html#index-Wunused-variable\u0007-Wunused-variable\e]8;;\u0007\e[m\e[K]\n\
      \    2 |     int \e[01;35m\e[Kspare\e[m\e[K;\n\
      \      |         \e[01;35m\e[K^~~~~\e[m\e[K\n\
      \e[01m\e[Ksrc/tax.c:4:1:\e[m\e[K \e[01;35m\e[Kwarning: \e[m\e[Kcontrol reaches end of non-void function [\e[01;35m\e[K\e]8;;https://gcc.gnu.org/onlinedocs/gcc/Warning-Options.html#index-Wreturn-type\u0007-Wreturn-type\e]8;;\u0007\e[m\e[K]\n\
      \    4 | \e[01;35m\e[K}\e[m\e[K\n\
      \      | \e[01;35m\e[K^\e[m\e[K\n\
      make: *** [<builtin>: src/tax.o] Error 1\n"
    expected: |
      [4 build steps]
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      src/tax.c: In function ‘tax’:
      src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      src/tax.c:2:9: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |     int spare;
      src/tax.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
          4 | }
      make: *** [<builtin>: src/tax.o] Error 1
  - name: a parallel build that keeps going
    source: 'captured: GNU Make 4.3'
    command: make -k -j2
    exit_code: 2
    facts: ['src/tax.c:3:18', 'not remade because of errors']
    input: |
      cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      src/tax.c: In function ‘tax’:
      src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
            |                  ^~~~~~~~
      src/tax.c:3:18: note: each undeclared identifier is reported only once for each function it appears in
      src/tax.c:2:9: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |     int spare;
            |         ^~~~~
      src/tax.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
          4 | }
            | ^
      make: *** [<builtin>: src/tax.o] Error 1
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      make: Target 'shop' not remade because of errors.
    expected: |
      [4 build steps]
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      src/tax.c: In function ‘tax’:
      src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      src/tax.c:2:9: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |     int spare;
      src/tax.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
          4 | }
      make: *** [<builtin>: src/tax.o] Error 1
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      make: Target 'shop' not remade because of errors.
  - name: the directory of an error stays
    source: 'captured: GNU Make 4.3'
    command: make nested
    exit_code: 2
    facts: ['/home/dev/project/src', 'cc -c late.c', 'late.c:3:18']
    input: |
      make -C docs
      make[1]: Entering directory '/home/dev/project/docs'
      make[1]: Nothing to be done for 'all'.
      make[1]: Leaving directory '/home/dev/project/docs'
      make -C src -f ../Makefile.sub
      make[1]: Entering directory '/home/dev/project/src'
      cc -c late.c
      late.c: In function ‘tax’:
      late.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
            |                  ^~~~~~~~
      late.c:3:18: note: each undeclared identifier is reported only once for each function it appears in
      make[1]: *** [../Makefile.sub:2: all] Error 1
      make[1]: Leaving directory '/home/dev/project/src'
      make: *** [Makefile:11: nested] Error 2
    expected: |
      make -C docs
      make -C src -f ../Makefile.sub
      make[1]: Entering directory '/home/dev/project/src'
      cc -c late.c
      late.c: In function ‘tax’:
      late.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      make[1]: *** [../Makefile.sub:2: all] Error 1
      make: *** [Makefile:11: nested] Error 2
      [sub-makes with nothing to do: 1]
  - name: a makefile written by CMake
    source: 'captured: GNU Make 4.3'
    command: make -C build
    exit_code: 2
    facts: ['src/tax.c:3:18', 'Error 2']
    input: |
      make: Entering directory '/home/dev/project/build'
      make[1]: Entering directory '/home/dev/project/build'
      make[2]: Entering directory '/home/dev/project/build'
      make[2]: Leaving directory '/home/dev/project/build'
      make[2]: Entering directory '/home/dev/project/build'
      [ 14%] Building C object CMakeFiles/shop.dir/src/cart.c.o
      [ 28%] Building C object CMakeFiles/shop.dir/src/item.c.o
      [ 42%] Building C object CMakeFiles/shop.dir/src/main.c.o
      [ 57%] Building C object CMakeFiles/shop.dir/src/price.c.o
      [ 71%] Building C object CMakeFiles/shop.dir/src/tax.c.o
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
            |                  ^~~~~~~~
      /home/dev/project/src/tax.c:3:18: note: each undeclared identifier is reported only once for each function it appears in
      make[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1
      make[2]: Leaving directory '/home/dev/project/build'
      make[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2
      make[1]: Leaving directory '/home/dev/project/build'
      make: *** [Makefile:146: all] Error 2
      make: Leaving directory '/home/dev/project/build'
    expected: |
      make: Entering directory '/home/dev/project/build'
      make[1]: Entering directory '/home/dev/project/build'
      [4 build steps]
      [ 71%] Building C object CMakeFiles/shop.dir/src/tax.c.o
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      make[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1
      make[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2
      make: *** [Makefile:146: all] Error 2
      make: Leaving directory '/home/dev/project/build'
  - name: a recipe that crashes
    source: 'captured: GNU Make 4.3'
    command: make crash
    exit_code: 2
    facts: ['kill -SEGV', 'Segmentation fault']
    input: |
      cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
      kill -SEGV $$
      make: *** [Makefile:8: crash] Segmentation fault
    expected: |
      [5 build steps]
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
      kill -SEGV $$
      make: *** [Makefile:8: crash] Segmentation fault
  - name: tests run by a recipe get their own filter
    source: 'captured: GNU Make 4.3'
    command: make check
    input: |
      cc -O1 -Wall -Wextra   -c -o src/cart.o src/cart.c
      cc -O1 -Wall -Wextra   -c -o src/item.o src/item.c
      cc -O1 -Wall -Wextra   -c -o src/main.o src/main.c
      cc -O1 -Wall -Wextra   -c -o src/price.o src/price.c
      cc -O1 -Wall -Wextra   -c -o src/tax.o src/tax.c
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
      cd ../go && go test -v ./cart
      === RUN   TestSum
      === RUN   TestSum/zero
      === PAUSE TestSum/zero
      === RUN   TestSum/one
      === PAUSE TestSum/one
      === RUN   TestSum/many
      === PAUSE TestSum/many
      === CONT  TestSum/zero
      === CONT  TestSum/many
      === CONT  TestSum/one
      --- PASS: TestSum (0.00s)
          --- PASS: TestSum/zero (0.00s)
          --- PASS: TestSum/many (0.00s)
          --- PASS: TestSum/one (0.00s)
      === RUN   TestEmpty
      --- PASS: TestEmpty (0.00s)
      === RUN   TestLogs
          cart_test.go:7: cache is warm
      --- PASS: TestLogs (0.00s)
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote (0.00s)
      PASS
      ok  	example.com/shop/cart	(cached)
    expected: |
      [5 build steps]
      cc -O1 -Wall -Wextra   -c -o src/user.o src/user.c
      cc -o shop src/cart.o src/item.o src/main.o src/price.o src/tax.o src/user.o
      cd ../go && go test -v ./cart
      --- PASS: TestSum
      [4 more passed]
      === RUN   TestLogs
          cart_test.go:7: cache is warm
      --- PASS: TestLogs
      === RUN   TestRemote
          cart_test.go:8: needs a database
      --- SKIP: TestRemote
      ok example.com/shop/cart	(cached)
  - name: unfamiliar output
    source: 'captured: GNU Make 4.3'
    command: make say
    input: |
      building the index
      3 pages written
    unchanged: true
  - name: another language
    source: written
    command: make
    exit_code: 2
    facts: ['Fehler 1']
    input: |
      make[1]: Verzeichnis „/home/dev/project/src“ wird betreten
      tax.c:3:18: Fehler: »vat_rate« nicht deklariert
      make[1]: *** [Makefile:2: all] Fehler 1
    unchanged: true
  - name: a verbose build keeps every command
    source: 'captured: GNU Make 4.3'
    command: make VERBOSE=1
    facts: ['-DEU=1', '/usr/bin/ar qc']
    input: |
      /usr/bin/cmake -S/home/dev/project -B/home/dev/project/build --check-build-system CMakeFiles/Makefile.cmake 0
      /usr/bin/cmake -E cmake_progress_start /home/dev/project/build/CMakeFiles /home/dev/project/build//CMakeFiles/progress.marks
      make  -f CMakeFiles/Makefile2 all
      make[1]: Entering directory '/home/dev/project/build'
      make  -f CMakeFiles/core.dir/build.make CMakeFiles/core.dir/depend
      make[2]: Entering directory '/home/dev/project/build'
      cd /home/dev/project/build && /usr/bin/cmake -E cmake_depends "Unix Makefiles" /home/dev/project /home/dev/project /home/dev/project/build /home/dev/project/build /home/dev/project/build/CMakeFiles/core.dir/DependInfo.cmake --color=
      make[2]: Leaving directory '/home/dev/project/build'
      make  -f CMakeFiles/core.dir/build.make CMakeFiles/core.dir/build
      make[2]: Entering directory '/home/dev/project/build'
      [ 12%] Building C object CMakeFiles/core.dir/src/cart.c.o
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/cart.c.o -MF CMakeFiles/core.dir/src/cart.c.o.d -o CMakeFiles/core.dir/src/cart.c.o -c /home/dev/project/src/cart.c
      [ 25%] Building C object CMakeFiles/core.dir/src/item.c.o
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/item.c.o -MF CMakeFiles/core.dir/src/item.c.o.d -o CMakeFiles/core.dir/src/item.c.o -c /home/dev/project/src/item.c
      [ 37%] Building C object CMakeFiles/core.dir/src/price.c.o
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/price.c.o -MF CMakeFiles/core.dir/src/price.c.o.d -o CMakeFiles/core.dir/src/price.c.o -c /home/dev/project/src/price.c
      [ 50%] Building C object CMakeFiles/core.dir/src/tax.c.o
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/tax.c.o -MF CMakeFiles/core.dir/src/tax.c.o.d -o CMakeFiles/core.dir/src/tax.c.o -c /home/dev/project/src/tax.c
      [ 62%] Linking C static library libcore.a
      /usr/bin/cmake -P CMakeFiles/core.dir/cmake_clean_target.cmake
      /usr/bin/cmake -E cmake_link_script CMakeFiles/core.dir/link.txt --verbose=1
      /usr/bin/ar qc libcore.a CMakeFiles/core.dir/src/cart.c.o CMakeFiles/core.dir/src/item.c.o CMakeFiles/core.dir/src/price.c.o CMakeFiles/core.dir/src/tax.c.o
      /usr/bin/ranlib libcore.a
      make[2]: Leaving directory '/home/dev/project/build'
      [ 62%] Built target core
      make  -f CMakeFiles/shop.dir/build.make CMakeFiles/shop.dir/depend
      make[2]: Entering directory '/home/dev/project/build'
      cd /home/dev/project/build && /usr/bin/cmake -E cmake_depends "Unix Makefiles" /home/dev/project /home/dev/project /home/dev/project/build /home/dev/project/build /home/dev/project/build/CMakeFiles/shop.dir/DependInfo.cmake --color=
      make[2]: Leaving directory '/home/dev/project/build'
      make  -f CMakeFiles/shop.dir/build.make CMakeFiles/shop.dir/build
      make[2]: Entering directory '/home/dev/project/build'
      [ 75%] Building C object CMakeFiles/shop.dir/src/main.c.o
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/main.c.o -MF CMakeFiles/shop.dir/src/main.c.o.d -o CMakeFiles/shop.dir/src/main.c.o -c /home/dev/project/src/main.c
      [ 87%] Building C object CMakeFiles/shop.dir/src/user.c.o
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/user.c.o -MF CMakeFiles/shop.dir/src/user.c.o.d -o CMakeFiles/shop.dir/src/user.c.o -c /home/dev/project/src/user.c
      [100%] Linking C executable shop
      /usr/bin/cmake -E cmake_link_script CMakeFiles/shop.dir/link.txt --verbose=1
      /usr/bin/cc CMakeFiles/shop.dir/src/main.c.o CMakeFiles/shop.dir/src/user.c.o -o shop  libcore.a 
      make[2]: Leaving directory '/home/dev/project/build'
      [100%] Built target shop
      make[1]: Leaving directory '/home/dev/project/build'
      /usr/bin/cmake -E cmake_progress_start /home/dev/project/build/CMakeFiles 0
    expected: |
      make[1]: Entering directory '/home/dev/project/build'
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/cart.c.o -MF CMakeFiles/core.dir/src/cart.c.o.d -o CMakeFiles/core.dir/src/cart.c.o -c /home/dev/project/src/cart.c
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/item.c.o -MF CMakeFiles/core.dir/src/item.c.o.d -o CMakeFiles/core.dir/src/item.c.o -c /home/dev/project/src/item.c
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/price.c.o -MF CMakeFiles/core.dir/src/price.c.o.d -o CMakeFiles/core.dir/src/price.c.o -c /home/dev/project/src/price.c
      /usr/bin/cc -DEU=1   -MD -MT CMakeFiles/core.dir/src/tax.c.o -MF CMakeFiles/core.dir/src/tax.c.o.d -o CMakeFiles/core.dir/src/tax.c.o -c /home/dev/project/src/tax.c
      [ 62%] Linking C static library libcore.a
      /usr/bin/ar qc libcore.a CMakeFiles/core.dir/src/cart.c.o CMakeFiles/core.dir/src/item.c.o CMakeFiles/core.dir/src/price.c.o CMakeFiles/core.dir/src/tax.c.o
      /usr/bin/ranlib libcore.a
      make[2]: Leaving directory '/home/dev/project/build'
      [ 62%] Built target core
      make[2]: Entering directory '/home/dev/project/build'
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/main.c.o -MF CMakeFiles/shop.dir/src/main.c.o.d -o CMakeFiles/shop.dir/src/main.c.o -c /home/dev/project/src/main.c
      /usr/bin/cc    -MD -MT CMakeFiles/shop.dir/src/user.c.o -MF CMakeFiles/shop.dir/src/user.c.o.d -o CMakeFiles/shop.dir/src/user.c.o -c /home/dev/project/src/user.c
      [100%] Linking C executable shop
      /usr/bin/cc CMakeFiles/shop.dir/src/main.c.o CMakeFiles/shop.dir/src/user.c.o -o shop  libcore.a 
      make[2]: Leaving directory '/home/dev/project/build'
      [100%] Built target shop
      make[1]: Leaving directory '/home/dev/project/build'
  - name: each warning stays with its own file and function
    source: 'captured: GNU Make 4.3'
    command: make
    facts: ['b.c:2:7: warning', 'c.c:6:7: warning']
    input: |
      cc -Wall   -c -o a.o a.c
      a.c: In function ‘a’:
      a.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
            |       ^~~~~
      a.c: In function ‘a2’:
      a.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
            |       ^~~~~
      cc -Wall   -c -o b.o b.c
      b.c: In function ‘b’:
      b.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
            |       ^~~~~
      b.c: In function ‘b2’:
      b.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
            |       ^~~~~
      cc -Wall   -c -o c.o c.c
      c.c: In function ‘c’:
      c.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
            |       ^~~~~
      c.c: In function ‘c2’:
      c.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
            |       ^~~~~
    expected: |
      cc -Wall   -c -o a.o a.c
      a.c: In function ‘a’:
      a.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
      a.c: In function ‘a2’:
      a.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
      cc -Wall   -c -o b.o b.c
      b.c: In function ‘b’:
      b.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
      b.c: In function ‘b2’:
      b.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
      cc -Wall   -c -o c.o c.c
      c.c: In function ‘c’:
      c.c:2:7: warning: unused variable ‘spare’ [-Wunused-variable]
          2 |   int spare;
      c.c: In function ‘c2’:
      c.c:6:7: warning: unused variable ‘spare’ [-Wunused-variable]
          6 |   int spare;
  - name: a variable asks for the commands
    source: 'captured: GNU Make 4.3'
    command: V=1 make
    input: |
      gcc -DPART_a -c a.c -o a.o
      gcc -DPART_b -c b.c -o b.o
      gcc -DPART_c -c c.c -o c.o
      gcc -DPART_d -c d.c -o d.o
      gcc -DPART_e -c e.c -o e.o
    unchanged: true
  - name: a dry run from the environment
    source: 'captured: GNU Make 4.3'
    command: MAKEFLAGS=n make
    input: |
      gcc -DPART_a -c a.c -o a.o
      gcc -DPART_b -c b.c -o b.o
      gcc -DPART_c -c c.c -o c.o
      gcc -DPART_d -c d.c -o d.o
      gcc -DPART_e -c e.c -o e.o
    unchanged: true
  - name: a trace that the makefile turns on
    source: 'captured: GNU Make 4.3'
    command: make
    input: |
      Makefile:3: update target 'a.o' due to: a.c
      gcc -DPART_a -c a.c -o a.o
      Makefile:3: update target 'b.o' due to: b.c
      gcc -DPART_b -c b.c -o b.o
      Makefile:3: update target 'c.o' due to: c.c
      gcc -DPART_c -c c.c -o c.o
      Makefile:3: update target 'd.o' due to: d.c
      gcc -DPART_d -c d.c -o d.o
      Makefile:3: update target 'e.o' due to: e.c
      gcc -DPART_e -c e.c -o e.o
    unchanged: true
  - name: the command whose header is wrong stays, though others started after it
    source: 'captured: GNU Make 4.3'
    command: make -j8
    exit_code: 2
    facts: ["bad.h:1:9: error"]
    input: |
      gcc -DPART_a -c a.c -o a.o
      gcc -DPART_b -c b.c -o b.o
      gcc -DPART_c -c c.c -o c.o
      gcc -DPART_d -c d.c -o d.o
      gcc -DPART_e -c e.c -o e.o
      In file included from b.c:1:
      bad.h:1:9: error: expected expression before ‘;’ token
          1 | int x = ;
            |         ^
      make: *** [Makefile:3: b.o] Error 1
      make: *** Waiting for unfinished jobs....
    expected: |
      gcc -DPART_a -c a.c -o a.o
      gcc -DPART_b -c b.c -o b.o
      [2 build steps]
      gcc -DPART_e -c e.c -o e.o
      In file included from b.c:1:
      bad.h:1:9: error: expected expression before ‘;’ token
          1 | int x = ;
            |         ^
      make: *** [Makefile:3: b.o] Error 1
      make: *** Waiting for unfinished jobs....
  - name: what was linked or archived stays
    source: 'captured: GNU Make 4.3'
    command: make
    facts: ["-o one", "-o two"]
    input: |
      gcc -DPART_a -c a.c -o a.o
      gcc -DPART_b -c b.c -o b.o
      gcc -DPART_c -c c.c -o c.o
      gcc -o one a.o b.o c.o
      gcc -DPART_d -c d.c -o d.o
      gcc -DPART_e -c e.c -o e.o
      gcc -o two a.o d.o e.o
    expected: |
      [2 build steps]
      gcc -DPART_c -c c.c -o c.o
      gcc -o one a.o b.o c.o
      gcc -DPART_d -c d.c -o d.o
      gcc -DPART_e -c e.c -o e.o
      gcc -o two a.o d.o e.o
