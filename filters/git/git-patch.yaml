name: git-patch
description: Shortens the file headers and the statistics of a git diff, and collapses lock and generated files that were not asked for.
fragment: true
streams: [stdout, stderr]
lossless: true
verbatim: true
patterns:
  json_lock: '(?:package-lock|npm-shrinkwrap|packages\.lock)\.json'
  tool: 'yarn|bun|deno|Cargo|poetry|uv|pdm|Pipfile|composer|Gemfile|mix|flake|pubspec|Podfile'
  lock: '(?&json_lock)|(?&tool)\.lock|pnpm-lock\.yaml|go\.sum|gradle\.lockfile'
  generated: '(?:.*/)?(?:(?&lock)|[^/]+(?:\.pb\.go|_pb2\.py))'
  minified: '.+\.(?:min\.(?:js|css)|(?:js|css)\.map)'
  names_one: '(?i)lock|\.sum|shrinkwrap|\.min\b|\.map\b|\.pb\b|_pb2'
  searches: '^(?:-[SGL]|--find-object|--pickaxe|--follow)'
  in_a_file: '^(?:@@ |--- |\+\+\+ |\\|index |(?:new|deleted) file mode )'
pipeline:
  - step: collapse what a tool wrote, unless it was asked for or is seen only in part
    action: steps
    lossy: true
    when: [whole, finished]
    unless_args: ['(?&names_one)', '(?&searches)']
    pipeline:
      - step: a long change to a lock file or generated code
        action: remove_block
        start: '^diff --git [a-z]/((?&generated)) [a-z]/\1$'
        while: '(?&in_a_file)'
        hunks: true
        min: 44
        message: &collapsed '[generated file $1: +$added -$removed lines not shown]'
      - step: any change to a minified file
        action: remove_block
        start: '^diff --git [a-z]/((?&minified)) [a-z]/\1$'
        while: '(?&in_a_file)'
        hunks: true
        min: 5
        message: *collapsed
  # What is left is a unified diff that still applies.
  - step: remove the hashes of a file's versions
    action: remove_lines
    lossy: true
    pattern: '^index \w+\.\.\w+(?: 100644| 100755)?$'
    followed_by: '^--- '
  - step: after a header that may have no hunks, such as a rename's, keep the line that begins the next file
    action: keep_block
    start: '^(?:rename to|copy to|new mode|index|Binary files) '
    while: '^(?:diff --git|index|(?:old|new|deleted)(?: file)? mode|(?:dis)?similarity|rename|copy) '
  - step: remove a header that only repeats the two names below it
    action: remove_lines
    lossy: true
    pattern: '^(?:diff --git |(?:new|deleted) file mode 100644$)'
    followed_by: '^--- '
  - {step: leave the hunks exact, action: keep_block, start: '^@@', while: '^[-+ @\\]', hunks: true}
  - {step: shorten the table of files, action: include, name: git-stat}
tests:
  - name: a small change to a lock file stays
    source: "captured: git 2.39.5"
    input: |
      diff --git a/package-lock.json b/package-lock.json
      index 86e6285..fbcbc15 100644
      --- a/package-lock.json
      +++ b/package-lock.json
      @@ -1,4 +1,4 @@
      -"dep1": "2.0"
      +"dep1": "3.0"
       "dep2": "2.0"
       "dep3": "2.0"
       "dep4": "2.0"
    expected: |
      --- a/package-lock.json
      +++ b/package-lock.json
      @@ -1,4 +1,4 @@
      -"dep1": "2.0"
      +"dep1": "3.0"
       "dep2": "2.0"
       "dep3": "2.0"
       "dep4": "2.0"
  - name: content that looks like a header stays
    source: "captured: git 2.39.5"
    input: |
      diff --git a/notes.txt b/notes.txt
      old mode 100644
      new mode 100755
      index 4fa0fa4..8f7914b
      --- a/notes.txt
      +++ b/notes.txt
      @@ -1,3 +1,2 @@
      --- a/x
       index 1234567..89abcde
       x.py    |  2 +-
    expected: |
      diff --git a/notes.txt b/notes.txt
      old mode 100644
      new mode 100755
      --- a/notes.txt
      +++ b/notes.txt
      @@ -1,3 +1,2 @@
      --- a/x
       index 1234567..89abcde
       x.py    |  2 +-
