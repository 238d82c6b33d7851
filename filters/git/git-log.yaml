name: git-log
description: Puts each commit's hash, time, author and subject on one line; bodies and merges stay. With no count or selection, asks git for the newest 50 and says so.
match:
  command: [git, yadm]
  subcommand: log
  exclude_args:
    - '^(?:-h|-z|--binary|--full-index|--raw|--ext-diff)$'
    - '^--(?:word-diff|color-words|output-indicator|line-prefix)'
    - '^--(?:format|pretty|no-abbrev)'
read_only: true
inject:
  args: [--max-count=50]
  notice: '[at most 50 commits; for older ones add --skip=50 or -n COUNT]'
  skip_args:
    - '^-(?!(?:C|p|-|-patch|-stat|-oneline|-(?:no-)?decorate|-no-(?:merges|pager|color)|-first-parent)$)'
    - '\.\.|\^'
streams: [stdout, stderr]
lossless: true
verbatim: true
pipeline:
  - step: see whether the count that was added has been reached
    action: note_cap
    when: injected
    n: 50
    pattern: '^(?:\x1b\[[\d;]*m)?(?:commit )?[0-9a-f]{7,64}(?:[ \x1b]|$)'
  - step: put each commit on one line, unless just one was asked for
    action: include
    name: git-commits
    unless_args: '^(?:-|-n ?|--max-count[= ])1$'
  - {step: shorten the patches, action: include, name: git-patch}
leaves_alone: ['git log --format=%H', 'git log --pretty=fuller']
tests:
  - name: outside a repository
    source: "captured: git 2.39.5"
    command: git log
    exit_code: 128
    facts: ["not a git repository"]
    input: |
      fatal: not a git repository (or any of the parent directories): .git
    unchanged: true
  - name: merges and bodies stay
    source: "captured: git 2.39.5"
    command: git log
    input: "\
      commit fac7988459ff8c370504d0b9797ba59e991bf72f\n\
      Merge: b5532c5 94385ba\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Merge branch 'side'\n\
      \n\
      commit b5532c5a311e06af3928526a4c92b53a261ff834\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Raise the rate\n\
      \    \n\
      \    The law changed in March.\n\
      \    \n\
      \    BREAKING CHANGE: old invoices differ.\n\
      \n\
      commit 94385ba25a31cf9122eed51d280fc3bcecb3462f\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Add a side door\n\
      \n\
      commit 0b81824803e24c49e4b0479dfe98636f6e841cc9\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Start the shop\n"
    expected: |
      [in every commit: <dev@example.com>, Mar 4 2025, +0000]
      fac79884 10:15 dev: (Merge: b5532c5 94385ba) Merge branch 'side'
      b5532c5a 10:15 dev: Raise the rate
          The law changed in March.
          BREAKING CHANGE: old invoices differ.
      94385ba2 10:15 dev: Add a side door
      0b818248 10:15 dev: Start the shop
  - name: on a terminal, with the names of branches
    source: "captured: git 2.39.5"
    command: git log -2
    terminal: true
    input: "\
      \e[33mcommit fac7988459ff8c370504d0b9797ba59e991bf72f\e[m\e[33m (\e[m\e[1;36mHEAD -> \e[m\e[1;32mmain\e[m\e[33m)\e[m\n\
      Merge: b5532c5 94385ba\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Merge branch 'side'\n\
      \n\
      \e[33mcommit b5532c5a311e06af3928526a4c92b53a261ff834\e[m\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Raise the rate\n\
      \    \n\
      \    The law changed in March.\n\
      \    \n\
      \    BREAKING CHANGE: old invoices differ.\n"
    expected: |
      [in every commit: <dev@example.com>, Mar 4 2025, +0000]
      fac79884 10:15 dev: (HEAD -> main) (Merge: b5532c5 94385ba) Merge branch 'side'
      b5532c5a 10:15 dev: Raise the rate
          The law changed in March.
          BREAKING CHANGE: old invoices differ.
  - name: with statistics
    source: "captured: git 2.39.5"
    command: git log --stat -n 3
    input: "\
      commit fac7988459ff8c370504d0b9797ba59e991bf72f\n\
      Merge: b5532c5 94385ba\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Merge branch 'side'\n\
      \n\
      commit b5532c5a311e06af3928526a4c92b53a261ff834\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Raise the rate\n\
      \    \n\
      \    The law changed in March.\n\
      \    \n\
      \    BREAKING CHANGE: old invoices differ.\n\
      \n\
      \ src/billing/rates.py | 2 +-\n\
      \ 1 file changed, 1 insertion(+), 1 deletion(-)\n\
      \n\
      commit 94385ba25a31cf9122eed51d280fc3bcecb3462f\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      \n\
      \    Add a side door\n\
      \n\
      \ side.py | 1 +\n\
      \ 1 file changed, 1 insertion(+)\n"
    expected: |
      [in every commit: <dev@example.com>, Mar 4 2025, +0000]
      fac79884 10:15 dev: (Merge: b5532c5 94385ba) Merge branch 'side'
      b5532c5a 10:15 dev: Raise the rate
          The law changed in March.
          BREAKING CHANGE: old invoices differ.
       src/billing/rates.py | 2 +-
       1 file changed, 1 insertion(+), 1 deletion(-)

      94385ba2 10:15 dev: Add a side door
       side.py | 1 +
       1 file changed, 1 insertion(+)
  - name: one line each stays as it is
    source: "captured: git 2.39.5"
    command: git log --oneline
    input: |
      fac7988 Merge branch 'side'
      b5532c5 Raise the rate
      94385ba Add a side door
      0b81824 Start the shop
    unchanged: true
  - name: a graph stays as it is
    source: "captured: git 2.39.5"
    command: git log --graph -2
    input: "\
      *   commit fac7988459ff8c370504d0b9797ba59e991bf72f\n\
      |\\  Merge: b5532c5 94385ba\n\
      | | Author: dev <dev@example.com>\n\
      | | Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      | | \n\
      | |     Merge branch 'side'\n\
      | | \n\
      | * commit 94385ba25a31cf9122eed51d280fc3bcecb3462f\n\
      | | Author: dev <dev@example.com>\n\
      | | Date:   Tue Mar 4 10:15:30 2025 +0000\n\
      | | \n\
      | |     Add a side door\n"
    unchanged: true
  - name: authors and zones that differ stay in every row
    source: "captured: git 2.39.5"
    command: git log
    input: "\
      commit 43dbd107db53b1f14b317bc2b50cb0a1982b5dd2\n\
      Author: dev <dev@example.com>\n\
      Date:   Wed Mar 5 08:30:00 2025 +0000\n\
      \n\
      \    Raise the rate\n\
      \    \n\
      \    The law changed in March.\n\
      \n\
      commit adaa20a4d45cf310aa9af1c9b86eaf38e709819d\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 14:02:41 2025 +0000\n\
      \n\
      \    May 5 2026 release notes\n\
      \n\
      commit 3769559b40327876ec49e17cbdb799c33918f9a1\n\
      Author: bot <bot@example.com>\n\
      Date:   Tue Mar 4 15:58:10 2025 +0200\n\
      \n\
      \    Bump the dependencies\n\
      \n\
      commit 7c21242a59c3eac6a6e2ad90ca6bb02a726b9cb0\n\
      Author: dev <dev@example.com>\n\
      Date:   Tue Mar 4 09:00:05 2025 +0000\n\
      \n\
      \    Start the shop\n"
    expected: |
      43dbd107 Mar 5 2025 08:30 +0000 dev <dev@example.com>: Raise the rate
          The law changed in March.
      adaa20a4 Mar 4 2025 14:02 +0000 dev <dev@example.com>: May 5 2026 release notes
      3769559b Mar 4 2025 15:58 +0200 bot <bot@example.com>: Bump the dependencies
      7c21242a Mar 4 2025 09:00 +0000 dev <dev@example.com>: Start the shop
  - name: a question about time keeps the whole time
    source: "captured: git 2.39.5"
    command: git log --since=2025-03-04T12:00 --until=2025-03-04T18:00
    input: |
      commit adaa20a4d45cf310aa9af1c9b86eaf38e709819d
      Author: dev <dev@example.com>
      Date:   Tue Mar 4 14:02:41 2025 +0000

          May 5 2026 release notes

      commit 3769559b40327876ec49e17cbdb799c33918f9a1
      Author: bot <bot@example.com>
      Date:   Tue Mar 4 15:58:10 2025 +0200

          Bump the dependencies
    expected: |
      adaa20a4 Tue Mar 4 14:02:41 2025 +0000 dev <dev@example.com>: May 5 2026 release notes
      3769559b Tue Mar 4 15:58:10 2025 +0200 bot <bot@example.com>: Bump the dependencies
  - name: the hunk that -S found stays, in a lock file too
    source: "captured: git 2.39.5"
    command: "git log -p -S'\"dep7\": \"2.0\"'"
    facts: ["+\"dep7\": \"2.0\""]
    input: |
      commit 3769559b40327876ec49e17cbdb799c33918f9a1
      Author: bot <bot@example.com>
      Date:   Tue Mar 4 15:58:10 2025 +0200

          Bump the dependencies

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
      +"dep22": "2.0"
    expected: |
      3769559b Mar 4 2025 15:58 +0200 bot <bot@example.com>: Bump the dependencies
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
      +"dep22": "2.0"
  - name: one commit keeps its whole hash
    source: "captured: git 2.39.5"
    command: git log -1
    input: "\
      commit 43dbd107db53b1f14b317bc2b50cb0a1982b5dd2\n\
      Author: dev <dev@example.com>\n\
      Date:   Wed Mar 5 08:30:00 2025 +0000\n\
      \n\
      \    Raise the rate\n\
      \    \n\
      \    The law changed in March.\n"
    unchanged: true
