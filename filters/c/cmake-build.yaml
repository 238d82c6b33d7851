name: cmake-build
description: Counts progress lines, keeping the last, and shortens diagnostics as for gcc. A verbose build keeps its commands.
match:
  command: cmake
  require_args: '^--build$'
  exclude_args: '^(?:-n|help)$'
variables: {MAKEFLAGS: '$value -$value'}
streams: [stdout, stderr]
detect: '\[ *\d+%\] (?:Building \S+ object|Built target) '
pipeline:
  - action: include
    name: build-steps
  - action: include
    name: gcc
leaves_alone: [cmake --build build -- -n, cmake --build build --target help]
tests:
  - name: a clean build
    source: 'captured: cmake 3.25.1'
    command: cmake --build build
    input: |
      [ 14%] Building C object CMakeFiles/shop.dir/src/cart.c.o
      [ 28%] Building C object CMakeFiles/shop.dir/src/item.c.o
      [ 42%] Building C object CMakeFiles/shop.dir/src/main.c.o
      [ 57%] Building C object CMakeFiles/shop.dir/src/price.c.o
      [ 71%] Building C object CMakeFiles/shop.dir/src/tax.c.o
      [ 85%] Building C object CMakeFiles/shop.dir/src/user.c.o
      [100%] Linking C executable shop
      [100%] Built target shop
    expected: |
      [5 build steps]
      [ 85%] Building C object CMakeFiles/shop.dir/src/user.c.o
      [100%] Linking C executable shop
      [100%] Built target shop
  - name: an error
    source: 'captured: cmake 3.25.1'
    command: cmake --build build
    exit_code: 2
    facts: ['src/tax.c.o', 'src/tax.c:3:18', 'vat_rate']
    input: |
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
      gmake[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1
      gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2
      gmake: *** [Makefile:146: all] Error 2
    expected: |
      [4 build steps]
      [ 71%] Building C object CMakeFiles/shop.dir/src/tax.c.o
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      gmake[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1
      gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2
      gmake: *** [Makefile:146: all] Error 2
  - name: on a terminal
    source: 'captured: cmake 3.25.1'
    command: cmake --build build
    exit_code: 2
    terminal: true
    facts: ['src/tax.c:3:18', 'Error 2']
    input: "[ 14%] \e[32mBuilding C object CMakeFiles/shop.dir/src/cart.c.o\e[0m\n\
      [ 28%] \e[32mBuilding C object CMakeFiles/shop.dir/src/item.c.o\e[0m\n\
      [ 42%] \e[32mBuilding C object CMakeFiles/shop.dir/src/main.c.o\e[0m\n\
      [ 57%] \e[32mBuilding C object CMakeFiles/shop.dir/src/price.c.o\e[0m\n\
      [ 71%] \e[32mBuilding C object CMakeFiles/shop.dir/src/tax.c.o\e[0m\n\
      \e[01m\e[K/home/dev/project/src/tax.c:\e[m\e[K In function ‘\e[01m\e[Ktax\e[m\e[K’:\n\
      \e[01m\e[K/home/dev/project/src/tax.c:3:18:\e[m\e[K \e[01;31m\e[Kerror: \e[m\e[K‘\e[01m\e[Kvat_rate\e[m\e[K’ undeclared (first use in this function)\n\
      \    3 |     return net * \e[01;31m\e[Kvat_rate\e[m\e[K;\n\
      \      |                  \e[01;31m\e[K^~~~~~~~\e[m\e[K\n\
      \e[01m\e[K/home/dev/project/src/tax.c:3:18:\e[m\e[K \e[01;36m\e[Knote: \e[m\e[Keach undeclared identifier is reported only once for each function it appears in\n\
      gmake[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1\n\
      gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2\n\
      gmake: *** [Makefile:146: all] Error 2\n"
    expected: |
      [4 build steps]
      [ 71%] Building C object CMakeFiles/shop.dir/src/tax.c.o
      /home/dev/project/src/tax.c: In function ‘tax’:
      /home/dev/project/src/tax.c:3:18: error: ‘vat_rate’ undeclared (first use in this function)
          3 |     return net * vat_rate;
      gmake[2]: *** [CMakeFiles/shop.dir/build.make:132: CMakeFiles/shop.dir/src/tax.c.o] Error 1
      gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/shop.dir/all] Error 2
      gmake: *** [Makefile:146: all] Error 2
