name: setuptools
description: Counts the steps of a setup.py build, and keeps the last one before any other line.
match:
  command: setup.py
  subcommand: [build, build_ext, install, develop, sdist, bdist_wheel, egg_info]
streams: [stdout, stderr]
lossless: true
patterns:
  # Only these targets, since a script may print `copying A to B` too.
  staging: '(?:\S*/)?build/|\S+\.(?:egg|dist)-info|[\w.-]+-\d+\.\d\S*$'
  command: 'build(?:_\w+)?|install(?:_\w+)?|egg_info|dist_info|bdist_\w+|sdist|check|develop|editable_wheel'
detect:
  - 'running (?:build_(?:ext|py|clib)|egg_info|bdist_\w+|sdist|develop)$'
  - 'copying \S+ -> build/(?:lib|bdist)|copying build/lib\S+ -> |\[ *\d+/\d+\] Cythonizing '
  - 'writing (?:\S+ to |top-level names to )?\S+\.egg-info/|(?:reading|writing) manifest file '
pipeline:
  - action: render
  - step: count the steps; a message is about the last one
    action: collapse
    lossy: true
    pattern:
      - '^ *running (?:(?&command))$'
      - '^ *copying (?:\S+ ->|files to) (?&staging)|^ *copying build/\S+ -> '
      - '^ *Copying \S+\.egg-info to |^ *byte-compiling \S+ to '
      - '^ *creating (?:build$|(?&staging)|.\S*/(?:\.tmp-|tmp\w{8}/|pip-wheel-)\S+\.whl. and adding )'
      - '^ *writing (?:\S+ to |top-level names to )?\S+\.egg-info/'
      - '^ *(?:reading|writing) manifest (?:file|template) '
      - '^ *adding (?:license file )?''\S+''$|^ *installing to build/'
      - '^ *removing (?:build/|.\S+ \(and everything under it\))'
      - '^ *Writing \S+/setup\.cfg$|^ *Creating tar archive$|^ *building ''\S+'' extension$'
      - '^ *Compiling \S+\.pyx because it (?:changed|depends on \S+)\.$|^ *\[ *\d+/\d+\] Cythonizing '
      - '^ *\S*(?:cc|g\+\+|c\+\+|clang|clang\+\+) .* -o build/'
    keep_last: 1
    message: '[$count build steps]'
  - action: include
    name: python-warnings
tests:
  - name: an extension
    source: 'captured: setuptools 84.2.1'
    command: ./setup.py build_ext --inplace
    input: |
      running build_ext
      building 'fast' extension
      gcc -Wsign-compare -DNDEBUG -g -fwrapv -O3 -Wall -fPIC -I/home/dev/venv/include -I/usr/local/include/python3.11 -c fast.c -o build/temp.linux-x86_64-cpython-311/fast.o
      gcc -shared -L/usr/local/lib -Wl,-rpath,/usr/local/lib -L/usr/local/lib -Wl,-rpath,/usr/local/lib build/temp.linux-x86_64-cpython-311/fast.o -L/usr/local/lib -o build/lib.linux-x86_64-cpython-311/fast.cpython-311-x86_64-linux-gnu.so
      copying build/lib.linux-x86_64-cpython-311/fast.cpython-311-x86_64-linux-gnu.so -> 
    expected: "\
      [4 build steps]\n\
      copying build/lib.linux-x86_64-cpython-311/fast.cpython-311-x86_64-linux-gnu.so -> \n"
  - name: a compile error
    source: 'captured: setuptools 84.2.1'
    command: ./setup.py build_ext --inplace -f
    exit_code: 1
    facts: ['fast.c:1', 'two']
    input: |
      running build_ext
      building 'fast' extension
      gcc -Wsign-compare -DNDEBUG -g -fwrapv -O3 -Wall -fPIC -I/home/dev/venv/include -I/usr/local/include/python3.11 -c fast.c -o build/temp.linux-x86_64-cpython-311/fast.o
      fast.c: In function ‘one’:
      fast.c:1:24: error: ‘two’ undeclared (first use in this function)
          1 | int one(void) { return two; }
            |                        ^~~
      fast.c:1:24: note: each undeclared identifier is reported only once for each function it appears in
      fast.c:1:29: warning: control reaches end of non-void function [-Wreturn-type]
          1 | int one(void) { return two; }
            |                             ^
      error: Command '['gcc', '-Wsign-compare', '-DNDEBUG', '-g', '-fwrapv', '-O3', '-Wall', '-fPIC', '-I/home/dev/venv/include', '-I/usr/local/include/python3.11', '-c', 'fast.c', '-o', 'build/temp.linux-x86_64-cpython-311/fast.o']' returned non-zero exit status 1.
    expected: |
      [2 build steps]
      gcc -Wsign-compare -DNDEBUG -g -fwrapv -O3 -Wall -fPIC -I/home/dev/venv/include -I/usr/local/include/python3.11 -c fast.c -o build/temp.linux-x86_64-cpython-311/fast.o
      fast.c: In function ‘one’:
      fast.c:1:24: error: ‘two’ undeclared (first use in this function)
          1 | int one(void) { return two; }
            |                        ^~~
      fast.c:1:24: note: each undeclared identifier is reported only once for each function it appears in
      fast.c:1:29: warning: control reaches end of non-void function [-Wreturn-type]
          1 | int one(void) { return two; }
            |                             ^
      error: Command '['gcc', '-Wsign-compare', '-DNDEBUG', '-g', '-fwrapv', '-O3', '-Wall', '-fPIC', '-I/home/dev/venv/include', '-I/usr/local/include/python3.11', '-c', 'fast.c', '-o', 'build/temp.linux-x86_64-cpython-311/fast.o']' returned non-zero exit status 1.
  - name: the name of the wheel stays
    source: written
    command: ./setup.py bdist_wheel
    facts: ["dist/parts-0.1.0-py3-none-any.whl"]
    input: |
      running bdist_wheel
      running build
      running install
      creating build/bdist.linux-x86_64/wheel/parts-0.1.0.dist-info/WHEEL
      creating 'dist/parts-0.1.0-py3-none-any.whl' and adding 'build/bdist.linux-x86_64/wheel' to it
      adding 'parts.py'
      adding 'parts-0.1.0.dist-info/METADATA'
      adding 'parts-0.1.0.dist-info/RECORD'
      removing build/bdist.linux-x86_64/wheel
    expected: |
      [3 build steps]
      creating build/bdist.linux-x86_64/wheel/parts-0.1.0.dist-info/WHEEL
      creating 'dist/parts-0.1.0-py3-none-any.whl' and adding 'build/bdist.linux-x86_64/wheel' to it
      [3 build steps]
      removing build/bdist.linux-x86_64/wheel
