name: git-diff
description: Shortens file headers, and collapses lock and generated files that were not asked for. Every other hunk stays exact.
match:
  command: [git, yadm]
  subcommand: [diff, diff-tree, diff-index, diff-files]
  exclude_args:
    - '^(?:-h|-z|--binary|--full-index|--raw|--ext-diff)$'
    - '^--(?:word-diff|color-words|output-indicator|line-prefix)'
variables: {GIT_EXTERNAL_DIFF: --ext-diff}
streams: [stdout, stderr]
lossless: true
verbatim: true
pipeline:
  - step: outside a repository, count the options that follow the complaint
    action: remove_block
    lossy: true
    when_output: '^usage: git diff --no-index '
    start: '^Diff output format options$'
    while: '^$|^    |^(?:Diff|Other diff) [a-z ]*options$'
    message: '[$count lines of options]'
  - {step: shorten the patch, action: include, name: git-patch}
leaves_alone: [git diff --word-diff, git diff --binary, git diff -h, git diff --full-index]
tests:
  - name: outside a repository the list of options goes
    source: "captured: git 2.39.5"
    command: git diff
    exit_code: 129
    facts: ["Not a git repository"]
    input: |
      warning: Not a git repository. Use --no-index to compare two paths outside a working tree
      usage: git diff --no-index [<options>] <path> <path>

      Diff output format options
          -p, --patch           generate patch
          -s, --no-patch        suppress diff output
          -u                    generate patch
          -U, --unified[=<n>]   generate diffs with <n> lines context
          -W, --function-context
                                generate diffs with <n> lines context
          --raw                 generate the diff in raw format
          --patch-with-raw      synonym for '-p --raw'
          --patch-with-stat     synonym for '-p --stat'
          --numstat             machine friendly --stat
          --shortstat           output only the last line of --stat
          -X, --dirstat[=<param1,param2>...]
                                output the distribution of relative amount of changes for each sub-directory
          --cumulative          synonym for --dirstat=cumulative
          --dirstat-by-file[=<param1,param2>...]
                                synonym for --dirstat=files,param1,param2...
          --check               warn if changes introduce conflict markers or whitespace errors
          --summary             condensed summary such as creations, renames and mode changes
    expected: |
      warning: Not a git repository. Use --no-index to compare two paths outside a working tree
      usage: git diff --no-index [<options>] <path> <path>

      [19 lines of options]
  - name: changed lines keep their CR and spaces, and generated files collapse
    source: "captured: git 2.39.5"
    command: git diff
    facts: ["app.min.js"]
    input: "\
      diff --git a/app.min.js b/app.min.js\n\
      index 5508e99..00df555 100644\n\
      --- a/app.min.js\n\
      +++ b/app.min.js\n\
      @@ -1 +1 @@\n\
      -var a=1\n\
      +var a=2\n\
      diff --git a/docs/read me.ini b/docs/read me.ini\n\
      index 8f4f354..abdb240 100644\n\
      --- a/docs/read me.ini\t\n\
      +++ b/docs/read me.ini\t\n\
      @@ -1,2 +1,2 @@\n\
      -name=a\r\n\
      -size=1 \r\n\
      +name=b\r\n\
      +size=1  \r\n\
      diff --git a/package-lock.json b/package-lock.json\n\
      index 6a919bf..86e6285 100644\n\
      --- a/package-lock.json\n\
      +++ b/package-lock.json\n\
      @@ -1,21 +1,21 @@\n\
      -\"dep1\": \"1.0\"\n\
      -\"dep2\": \"1.0\"\n\
      -\"dep3\": \"1.0\"\n\
      -\"dep4\": \"1.0\"\n\
      -\"dep5\": \"1.0\"\n\
      -\"dep6\": \"1.0\"\n\
      -\"dep7\": \"1.0\"\n\
      -\"dep8\": \"1.0\"\n\
      -\"dep9\": \"1.0\"\n\
      -\"dep10\": \"1.0\"\n\
      -\"dep11\": \"1.0\"\n\
      -\"dep12\": \"1.0\"\n\
      -\"dep13\": \"1.0\"\n\
      -\"dep14\": \"1.0\"\n\
      -\"dep15\": \"1.0\"\n\
      -\"dep16\": \"1.0\"\n\
      -\"dep17\": \"1.0\"\n\
      -\"dep18\": \"1.0\"\n\
      -\"dep19\": \"1.0\"\n\
      -\"dep20\": \"1.0\"\n\
      -\"dep21\": \"1.0\"\n\
      +\"dep1\": \"2.0\"\n\
      +\"dep2\": \"2.0\"\n\
      +\"dep3\": \"2.0\"\n\
      +\"dep4\": \"2.0\"\n\
      +\"dep5\": \"2.0\"\n\
      +\"dep6\": \"2.0\"\n\
      +\"dep7\": \"2.0\"\n\
      +\"dep8\": \"2.0\"\n\
      +\"dep9\": \"2.0\"\n\
      +\"dep10\": \"2.0\"\n\
      +\"dep11\": \"2.0\"\n\
      +\"dep12\": \"2.0\"\n\
      +\"dep13\": \"2.0\"\n\
      +\"dep14\": \"2.0\"\n\
      +\"dep15\": \"2.0\"\n\
      +\"dep16\": \"2.0\"\n\
      +\"dep17\": \"2.0\"\n\
      +\"dep18\": \"2.0\"\n\
      +\"dep19\": \"2.0\"\n\
      +\"dep20\": \"2.0\"\n\
      +\"dep21\": \"2.0\"\n"
    expected: "\
      [generated file app.min.js: +1 -1 lines not shown]\n\
      --- a/docs/read me.ini\t\n\
      +++ b/docs/read me.ini\t\n\
      @@ -1,2 +1,2 @@\n\
      -name=a\r\n\
      -size=1 \r\n\
      +name=b\r\n\
      +size=1  \r\n\
      [generated file package-lock.json: +21 -21 lines not shown]\n"
  - name: a rename and a new file
    source: "captured: git 2.39.5"
    command: git diff --cached
    input: |
      diff --git a/old.py b/new.py
      similarity index 100%
      rename from old.py
      rename to new.py
      diff --git a/refund.py b/refund.py
      new file mode 100644
      index 0000000..975fbec
      --- /dev/null
      +++ b/refund.py
      @@ -0,0 +1 @@
      +y
    expected: |
      diff --git a/old.py b/new.py
      similarity index 100%
      rename from old.py
      rename to new.py
      diff --git a/refund.py b/refund.py
      new file mode 100644
      --- /dev/null
      +++ b/refund.py
      @@ -0,0 +1 @@
      +y
  - name: on a terminal
    source: "captured: git 2.39.5"
    command: git diff docs
    terminal: true
    input: "\
      \e[1mdiff --git a/docs/read me.ini b/docs/read me.ini\e[m\n\
      \e[1mindex 8f4f354..abdb240 100644\e[m\n\
      \e[1m--- a/docs/read me.ini\e[m\t\n\
      \e[1m+++ b/docs/read me.ini\e[m\t\n\
      \e[36m@@ -1,2 +1,2 @@\e[m\n\
      \e[31m-name=a\e[m\r\n\
      \e[31m-size=1 \e[m\r\n\
      \e[32m+\e[m\e[32mname=b\e[m\e[41m\r\e[m\n\
      \e[32m+\e[m\e[32msize=1\e[m\e[41m  \r\e[m\n"
    expected: "\
      --- a/docs/read me.ini\t\n\
      +++ b/docs/read me.ini\t\n\
      @@ -1,2 +1,2 @@\n\
      -name=a\r\n\
      -size=1 \r\n\
      +name=b\r\n\
      +size=1  \r\n"
  - name: two files with different names keep both
    source: "captured: git 2.39.5"
    command: git diff --no-index new.py refund.py
    exit_code: 1
    facts: ["a/new.py", "b/refund.py"]
    input: |
      diff --git a/new.py b/refund.py
      index 3367afd..975fbec 100644
      --- a/new.py
      +++ b/refund.py
      @@ -1 +1 @@
      -old
      +y
    expected: |
      --- a/new.py
      +++ b/refund.py
      @@ -1 +1 @@
      -old
      +y
  - name: a conflict stays whole
    source: "captured: git 2.39.5"
    command: git diff
    input: |
      diff --cc src/billing/rates.py
      index b257c70,6b3cc22..0000000
      --- a/src/billing/rates.py
      +++ b/src/billing/rates.py
      @@@ -1,1 -1,1 +1,5 @@@
      ++<<<<<<< HEAD
       +rate = 20
      ++=======
      + rate = 21
      ++>>>>>>> aca7ac1e0d5f1867f75c6413585df2a44a7bf8bf
    unchanged: true
  - name: a window of a lock file gets no counts
    source: "captured: git 2.39.5"
    command: git diff HEAD~3 | head -n 48
    input: |
      diff --git a/package-lock.json b/package-lock.json
      index b956a42..99b8100 100644
      --- a/package-lock.json
      +++ b/package-lock.json
      @@ -1,22 +1,22 @@
      -"dep1": "1.0"
      -"dep2": "1.0"
      -"dep3": "1.0"
      -"dep4": "1.0"
      -"dep5": "1.0"
      -"dep6": "1.0"
      -"dep7": "1.0"
      -"dep8": "1.0"
      -"dep9": "1.0"
      -"dep10": "1.0"
      -"dep11": "1.0"
      -"dep12": "1.0"
      -"dep13": "1.0"
      -"dep14": "1.0"
      -"dep15": "1.0"
      -"dep16": "1.0"
      -"dep17": "1.0"
      -"dep18": "1.0"
      -"dep19": "1.0"
      -"dep20": "1.0"
      -"dep21": "1.0"
      -"dep22": "1.0"
      +"dep1": "2.0"
      +"dep2": "2.0"
      +"dep3": "2.0"
      +"dep4": "2.0"
      +"dep5": "2.0"
      +"dep6": "2.0"
      +"dep7": "2.0"
      +"dep8": "2.0"
      +"dep9": "2.0"
      +"dep10": "2.0"
      +"dep11": "2.0"
      +"dep12": "2.0"
      +"dep13": "2.0"
      +"dep14": "2.0"
      +"dep15": "2.0"
      +"dep16": "2.0"
      +"dep17": "2.0"
      +"dep18": "2.0"
      +"dep19": "2.0"
      +"dep20": "2.0"
      +"dep21": "2.0"
    expected: |
      --- a/package-lock.json
      +++ b/package-lock.json
      @@ -1,22 +1,22 @@
      -"dep1": "1.0"
      -"dep2": "1.0"
      -"dep3": "1.0"
      -"dep4": "1.0"
      -"dep5": "1.0"
      -"dep6": "1.0"
      -"dep7": "1.0"
      -"dep8": "1.0"
      -"dep9": "1.0"
      -"dep10": "1.0"
      -"dep11": "1.0"
      -"dep12": "1.0"
      -"dep13": "1.0"
      -"dep14": "1.0"
      -"dep15": "1.0"
      -"dep16": "1.0"
      -"dep17": "1.0"
      -"dep18": "1.0"
      -"dep19": "1.0"
      -"dep20": "1.0"
      -"dep21": "1.0"
      -"dep22": "1.0"
      +"dep1": "2.0"
      +"dep2": "2.0"
      +"dep3": "2.0"
      +"dep4": "2.0"
      +"dep5": "2.0"
      +"dep6": "2.0"
      +"dep7": "2.0"
      +"dep8": "2.0"
      +"dep9": "2.0"
      +"dep10": "2.0"
      +"dep11": "2.0"
      +"dep12": "2.0"
      +"dep13": "2.0"
      +"dep14": "2.0"
      +"dep15": "2.0"
      +"dep16": "2.0"
      +"dep17": "2.0"
      +"dep18": "2.0"
      +"dep19": "2.0"
      +"dep20": "2.0"
      +"dep21": "2.0"
