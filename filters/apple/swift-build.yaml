name: swift-build
description: Removes numbered build steps, unless the build hung. Linking, diagnostics and the closing line stay.
match:
  command: swift
  subcommand: build
  exclude_args: '^(?:-v$|--vv$|--verbose|--very-verbose|--show-bin-path)'
streams: [stdout, stderr]
patterns:
  building: 'Building for (?:debugging|production)\.\.\.$'
  work: 'Compiling|Emitting module|Write|Planning build|Applying|Wrapping AST for'
  build-step: ['^(?&building)', '^\[\d+/\d+\] (?&work)\b']
  complete: 'Build (?:of .+ )?complete! '
  place: '/.+:\d+:\d+'
detect: '(?&building)'
last_line: ['(?&complete)', '(?&place): error: ']
pipeline:
  - action: render
  - step: steps that led to a diagnostic or to the end
    action: remove_lines
    pattern: '(?&build-step)'
    followed_by: ['^(?&complete)', '^\[\d+/\d+\] Linking ', '^(?&place): (?:error|warning): ']
  # Steps run side by side and have no line for their end, so any of them may be the one that hung.
  - step: the other steps of a build that reached its end
    action: remove_lines
    when: finished
    unless_args: '^test$'
    pattern: '(?&build-step)'
  - step: before tests, which hang more often than their build, the last step will do
    action: collapse
    when_args: '^test$'
    pattern: '(?&build-step)'
    keep_last: 1
    min: 1
    message: ''
leaves_alone: [swift build -v, swift build --show-bin-path]
tests:
  - name: a clean build
    source: docs
    command: swift build
    input: |
      Building for debugging...
      [0/4] Write sources
      [2/4] Compiling Shop Cart.swift
      [3/4] Emitting module Shop
      [4/4] Linking shop
      Build complete! (2.10s)
    expected: |
      [4/4] Linking shop
      Build complete! (2.10s)
  - name: an error
    source: docs
    command: swift build
    exit_code: 1
    facts: ['Cart.swift:4:16', 'cannot find ''vat'' in scope']
    input: |
      Building for debugging...
      [2/4] Compiling Shop Cart.swift
      /home/dev/project/Sources/Shop/Cart.swift:4:16: error: cannot find 'vat' in scope
              return vat
                     ^~~
    expected: |
      /home/dev/project/Sources/Shop/Cart.swift:4:16: error: cannot find 'vat' in scope
              return vat
                     ^~~
  - name: a hung build shows its steps
    source: written
    command: timeout 300 swift build
    exit_code: 124
    facts: ['Cart.swift']
    input: |
      Building for debugging...
      [0/4] Write sources
      [2/4] Compiling Shop Cart.swift
    unchanged: true
