name: build-steps
description: Counts runs of compiler commands and build progress lines. The last of a run stays, since it is the one that may have failed, and so does linking.
fragment: true
variables:
  V: 'V=$value'
  VERBOSE: 'VERBOSE=$value'
  KBUILD_VERBOSE: 'V=$value'
  MAKEFLAGS: '$value'
  GNUMAKEFLAGS: '$value'
streams: [stdout, stderr]
patterns:
  make: '^g?make\[\d+\]: '
  compiler: '(?:[\w/.+-]*[/-])?(?:cc|gcc|[cg]\+\+|clang(?:\+\+)?|gfortran)(?:-[\d.]+)?'
  launcher: 'libtool: (?:compile|link): +|s?ccache '
  progress: '^\[(?: *\d+%|\d+/\d+)\] '
  cmake: '^(?:cd \S+ && )?\S*cmake '
  compiles_a_source: '(?=.* -c ).*[ /]([\w.+-]+\.(?:c|cc|cpp|cxx))(?: .*)?'
  writes_a_target: '.* -o (\S+)(?: .*)?'
  many_lines: '(?:.*\n){1,100}?'
  some_lines: '(?:.*\n){1,32}?'
pipeline:
  - action: render
  - step: count sub-makes with nothing to do
    action: tally
    pattern: '(?&make)Nothing to be done for .+\.$'
    message: '[sub-makes with nothing to do: $count]'
  - step: CMake's calls to itself in a verbose build, where the build went on
    action: remove_lines
    pattern:
      - '(?&cmake)-E cmake_(?:progress_start|depends|link_script) '
      - '(?&cmake)-P \S+/cmake_clean_target\.cmake$'
      - '(?&cmake)-S\S+ -B\S+ --check-build-system '
      - '^\S*make +-f (?:\S*CMakeFiles/\S+/build\.make|CMakeFiles/Makefile2) \S+$'
    followed_by: ['(?&make)(?:Entering|Leaving) ', '(?&progress)', '^(?:(?&compiler)|\S*ar) ']
    or_last: true
  # Paths in diagnostics are relative to the directory, so other changes of it stay.
  - step: changes of directory that no output depends on
    action: steps
    pipeline:
      - action: replace_text
        lines: ['(g?make\[\d+\]: )Entering (directory .+)', '\1Leaving \2']
      - action: replace_text
        lines: ['(g?make\[\d+\]: )Leaving (directory .+)', '\1Entering \2']
      - action: collapse
        pattern: '(?&make)Entering directory (?P<key>.+)$'
        keep_first: 1
        min: 1
        message: ''
      - action: remove_lines
        when: finished
        pattern: '(?&make)Leaving directory '
        followed_by: '^g?make(?:\[\d+\])?: (?:Leaving|\*\*\*) '
  - step: the announcement of a command that is shown next
    action: remove_lines
    pattern: '(?&progress)Building \S+ object '
    followed_by: '^(?:cd \S+ && )?(?&compiler) .* -c '
  - step: count build steps, unless the commands were asked for
    action: steps
    unless_args: '^(?:(?:V|VERBOSE)=[^0]|-v$|--verbose$)'
    unless_output: ' -E cmake_progress_start '
    pipeline:
      # In a parallel build, other commands start between a compiler and its error. The run must end at that compiler.
      - action: replace_text
        pattern: '^(?&compiles_a_source)\n(?=(?&some_lines)(?:\S*/)?\1:\d+:\d+: (?:fatal )?error: )'
        replacement: "$0[end of run]\n"
      - action: replace_text
        when_output: '^g?make\S*: \*\*\* \['
        pattern: '^(?&writes_a_target)\n(?=(?&many_lines)g?make\S*: \*\*\* \[(?:.*: )?\1\] )'
        replacement: "$0[end of run]\n"
      # Linking stays, since it names what the build made.
      - action: collapse
        pattern:
          - '^(?&launcher)?(?&compiler) (?:[^;&|]* )?-c(?: [^;&|]+)?$'
          - '^/\S+sh \S+/libtool .*--mode=(?:compile|link) '
          - '^mv -f \S*\.deps/\S+\.Tpo \S+$'
          - '^ {1,4}(?:CC|CXX|CPPAS|AS|HOSTCC|FC|OCAMLC|OCAMLOPT)(?: \[M\])? +\S+$'
          - '^ {1,4}(?:AR|LD)(?: \[M\])? +\S*(?:built-in\.a|\.o)$'
          - '(?&progress)(?:(?:Building|Compiling) \S+ object|Built target) '
          - '^(?:Scanning dependencies|Consolidate compiler generated dependencies) of target \S+$'
        keep_last: 1
        message: '[$count build steps]'
      - action: remove_lines
        pattern: '^\[end of run\]$'
tests:
  - name: compiler commands
    source: 'captured: GNU Make 4.3'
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
  - name: the failed command of a parallel build is not the last
    source: written
    exit_code: 2
    facts: ['-DEU -c -o src/tax.o src/tax.c']
    input: |
      cc -c -o src/cart.o src/cart.c
      cc -c -o src/item.o src/item.c
      cc -DEU -c -o src/tax.o src/tax.c
      cc -c -o src/user.o src/user.c
      cc -c -o src/view.o src/view.c
      cc -c -o src/zone.o src/zone.c
      src/tax.c:3:18: error: 'vat_rate' undeclared
    expected: |
      [2 build steps]
      cc -DEU -c -o src/tax.o src/tax.c
      [2 build steps]
      cc -c -o src/zone.o src/zone.c
      src/tax.c:3:18: error: 'vat_rate' undeclared
  - name: leaving an inner make does not hide the directory of the outer one
    source: written
    exit_code: 2
    facts: ['make[1]: Entering directory ''/home/dev/project/src''']
    input: |
      make[1]: Entering directory '/home/dev/project/src'
      make[2]: Entering directory '/home/dev/project/src'
      make[2]: Leaving directory '/home/dev/project/src'
      tax.c:3:18: error: 'vat_rate' undeclared
    expected: |
      make[1]: Entering directory '/home/dev/project/src'
      tax.c:3:18: error: 'vat_rate' undeclared
