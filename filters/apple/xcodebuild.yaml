name: xcodebuild
description: Removes routine build steps that printed nothing, and counts passing tests. Diagnostics, script output, products and the command of a failed step stay.
match:
  command: xcodebuild
  exclude_args: '^-(?:list|version|show|verbose|dry-run|help|usage)'
streams: [stdout, stderr]
patterns:
  in-target: '\(in target ''.+'' from project ''.+''\)$'
  routine:
    - 'Swift(?:Compile|Driver\S*|EmitModule|MergeGeneratedHeaders)|EmitSwiftModule'
    - 'Compile(?:C|Swift|SwiftSources|AssetCatalog|Storyboard|XIB)|Ld|Libtool|GenerateDSYMFile'
    - 'Copy|CpResource|CpHeader|CodeSign|MkDir|Touch|WriteAuxiliaryFile'
    - 'ProcessInfoPlistFile|RegisterExecutionPolicyException'
  routine-step: '^(?&routine) .*(?&in-target)'
  command-line: '(?:    (?:cd |export |builtin-|write-file |/\S+ -).*| *)\n'
  commands: '(?&command-line)+(?!(?&command-line))'
  verdict: '\*\* [A-Z ]+ (?:SUCCEEDED|FAILED) \*\*'
  other-heading: ['^[A-Z]\w+ .*(?&in-target)', '^(?&verdict)', '^Test Suite ']
  harmless-lines: '(?:(?!.*\berror: |Command \w+ failed).*\n)*?'
  # These name what the build made.
  product-step: '^(?:Ld|Libtool|Touch) '
  lesser-step: '^(?!(?&product-step))(?&routine-step)'
last_line: '(?&verdict)'
pipeline:
  - action: render
  - step: the command lines of a routine step that is known not to have failed
    action: replace_text
    pattern: '((?&routine-step)\n)(?&commands)(?=(?&harmless-lines)(?&other-heading))'
    replacement: '$1'
  # Steps run side by side and have no line for their end, so any of them may be the one that hung.
  - step: a routine step that printed nothing, unless the build hung
    action: remove_empty_headings
    when: finished
    unless_args: '^test$'
    pattern: '(?&lesser-step)'
    until: '(?&other-heading)'
  - step: before tests, which hang more often than their build, the last step will do
    action: remove_empty_headings
    when_args: '^test$'
    pattern: '(?&lesser-step)'
    until: '(?&other-heading)'
  - step: count the settings that a script is given
    action: collapse
    pattern: '^    export \w+\\?='
    min: 4
    message: '    [$count exported settings]'
  - action: include
    name: swift-test
leaves_alone: [xcodebuild -list, xcodebuild -showBuildSettings, xcodebuild -version]
tests:
  - name: a clean build
    source: docs
    command: xcodebuild -scheme Shop build
    input: |
      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
          cd /home/dev/project
          builtin-swiftTaskExecution -- /Applications/Xcode.app/Contents/Developer/usr/bin/swift-frontend -frontend -c Cart.swift

      Touch /home/dev/project/build/Shop.app (in target 'Shop' from project 'Shop')
          cd /home/dev/project
          /usr/bin/touch -c /home/dev/project/build/Shop.app

      ** BUILD SUCCEEDED **
    expected: |
      Touch /home/dev/project/build/Shop.app (in target 'Shop' from project 'Shop')
      ** BUILD SUCCEEDED **
  - name: an error
    source: docs
    command: xcodebuild -scheme Shop build
    exit_code: 65
    facts: ['Cart.swift:4:16', 'return vat', '** BUILD FAILED **', 'SwiftCompile normal arm64']
    input: |
      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      /home/dev/project/Cart.swift:4:16: error: cannot find 'vat' in scope
              return vat
                     ^~~

      ** BUILD FAILED **

      The following build commands failed:
      	SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
      (1 failure)
    unchanged: true
  - name: a hung build shows its steps
    source: written
    command: timeout 600 xcodebuild -scheme Shop build
    exit_code: 124
    facts: ['CodeSign /home/dev/project/build/Shop.app']
    input: |
      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      CodeSign /home/dev/project/build/Shop.app (in target 'Shop' from project 'Shop')
          cd /home/dev/project
          /usr/bin/codesign --force --sign - /home/dev/project/build/Shop.app

      ** BUILD INTERRUPTED **
    expected: |
      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
      CodeSign /home/dev/project/build/Shop.app (in target 'Shop' from project 'Shop')
          cd /home/dev/project
          /usr/bin/codesign --force --sign - /home/dev/project/build/Shop.app

      ** BUILD INTERRUPTED **
  - name: 'a linker''s error stays under its own step'
    source: written
    command: xcodebuild -scheme Shop build
    exit_code: 65
    facts: ['Ld /home/dev/project/build/Shop', 'library ''tax'' not found']
    input: |
      PhaseScriptExecution Lint /home/dev/project/build/Script-1.sh (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      Ld /home/dev/project/build/Shop normal (in target 'Shop' from project 'Shop')
          cd /home/dev/project
          /usr/bin/clang -o /home/dev/project/build/Shop
      ld: library 'tax' not found

      ** BUILD FAILED **
    expected: |
      PhaseScriptExecution Lint /home/dev/project/build/Script-1.sh (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      Ld /home/dev/project/build/Shop normal (in target 'Shop' from project 'Shop')
      ld: library 'tax' not found

      ** BUILD FAILED **
  - name: the build is not suspected when a test hangs
    source: written
    command: timeout 600 xcodebuild -scheme Shop test
    exit_code: 124
    facts: ['testDrains']
    input: |
      SwiftCompile normal arm64 /home/dev/project/Cart.swift (in target 'Shop' from project 'Shop')
          cd /home/dev/project

      Test Suite 'SyncTests' started at 2026-03-02 09:15:01.121
      Test Case '-[SyncTests testDrains]' started.
    expected: |
      Test Suite 'SyncTests' started at 2026-03-02 09:15:01.121
      Test Case '-[SyncTests testDrains]' started.
  - name: the step that failed keeps its command
    source: written
    command: xcodebuild build
    exit_code: 65
    facts: ["-L/p/vendor -lrates"]
    input: |
      CompileC /b/tax.o /p/tax.c normal arm64 c (in target 'Shop' from project 'Shop')
          cd /p
          /usr/bin/clang -x c -c /p/tax.c -o /b/tax.o

      Ld /b/Shop normal (in target 'Shop' from project 'Shop')
          cd /p
          /usr/bin/clang -L/p/vendor -lrates -o /b/Shop

      ld: library 'rates' not found
      clang: error: linker command failed with exit code 1 (use -v to see invocation)

      ** BUILD FAILED **
    expected: |
      Ld /b/Shop normal (in target 'Shop' from project 'Shop')
          cd /p
          /usr/bin/clang -L/p/vendor -lrates -o /b/Shop

      ld: library 'rates' not found
      clang: error: linker command failed with exit code 1 (use -v to see invocation)

      ** BUILD FAILED **
