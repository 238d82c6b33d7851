name: poetry
description: Removes progress, and lists the packages of each operation on one line.
match:
  command: poetry
  subcommand: [install, sync, add, remove, update, lock]
streams: [stdout, stderr]
lossless: true
patterns:
  operation: 'Installing|Updating|Downgrading|Removing'
  resolved: '^Package operations: |^Writing lock file|^No dependencies to install or update'
detect:
  - 'Package operations: \d+ installs?, \d+ updates?, '
  - '  [-•] (?&operation) \S+ \(\d[^()]*\)$'
pipeline:
  - action: render
  - step: a resolution that ended well
    action: remove_lines
    lossy: true
    pattern: '^(?:Updating dependencies|Resolving dependencies\.\.\.(?: \([\d.]+s\))?|)$'
    followed_by: '(?&resolved)|^Installing the current project'
  - step: the blank line under the totals
    action: remove_lines
    pattern: '^$'
    preceded_by: '^Package operations: '
  - step: the progress of operations that ended
    action: pair
    start: '^  [-•] (?P<key>(?&operation) \S+) \(.*\): \w+ing\.\.\.(?: \d+%)?$'
    end: '^  [-•] (?P<key>(?&operation) \S+) \(.*\)(?:: Failed|: Cancelled|: Skipped.*)?$'
  - step: say each operation once
    action: group_under
    pattern: '^  [-•] (?P<key>(?&operation)) (?P<item>\S+ \([^()]*\))$'
    heading: '$key '
    join: ', '
  - action: fold_repeats
leaves_alone: ['poetry show --tree', 'poetry export']
tests:
  - name: an install
    source: 'captured: poetry 2.5.3'
    command: poetry install
    input: |
      Updating dependencies
      Resolving dependencies...

      Package operations: 2 installs, 0 updates, 0 removals

        - Installing tzdata (2026.6)
        - Installing python-dateutil (4.0.0)

      Writing lock file

      Installing the current project: parts (0.1.0)
    expected: |
      Package operations: 2 installs, 0 updates, 0 removals
      Installing tzdata (2026.6), python-dateutil (4.0.0)
      Writing lock file
      Installing the current project: parts (0.1.0)
  - name: adding on a terminal
    source: 'captured: poetry 2.5.3'
    command: poetry add iniconfig
    terminal: true
    input: "Using version \u001b[39;1m^2.3.1\u001b[39;22m for \u001b[36miniconfig\u001b[39m\n\
      \n\
      \u001b[34mUpdating dependencies\u001b[39m\n\
      \r\u001b[2K\u001b[34mResolving dependencies...\u001b[39m \u001b[39;2m(0.0s)\u001b[39;22m\r\u001b[2K\u001b[34mResolving dependencies...\u001b[39m \u001b[39;2m(0.1s)\u001b[39;22m\r\u001b[2K\u001b[34mResolving dependencies...\u001b[39m \u001b[39;2m(0.2s)\u001b[39;22m\n\
      \n\
      \u001b[39;1mPackage operations\u001b[39;22m: \u001b[34m1\u001b[39m install, \u001b[34m0\u001b[39m updates, \u001b[34m0\u001b[39m removals\n\
      \n\
      \  \u001b[34;1m-\u001b[39;22m \u001b[39mInstalling \u001b[39m\u001b[36miniconfig\u001b[39m\u001b[39m (\u001b[39m\u001b[39;1m2.3.1\u001b[39;22m\u001b[39m)\u001b[39m: \u001b[34mPending...\u001b[39m\n\
      \u001b[1A\u001b[0J  \u001b[34;1m-\u001b[39;22m \u001b[39mInstalling \u001b[39m\u001b[36miniconfig\u001b[39m\u001b[39m (\u001b[39m\u001b[39;1m2.3.1\u001b[39;22m\u001b[39m)\u001b[39m: \u001b[34mDownloading...\u001b[39m \u001b[39;1m0%\u001b[39;22m\n\
      \u001b[1A\u001b[0J  \u001b[34;1m-\u001b[39;22m \u001b[39mInstalling \u001b[39m\u001b[36miniconfig\u001b[39m\u001b[39m (\u001b[39m\u001b[39;1m2.3.1\u001b[39;22m\u001b[39m)\u001b[39m: \u001b[34mDownloading...\u001b[39m \u001b[39;1m100%\u001b[39;22m\n\
      \u001b[1A\u001b[0J  \u001b[34;1m-\u001b[39;22m \u001b[39mInstalling \u001b[39m\u001b[36miniconfig\u001b[39m\u001b[39m (\u001b[39m\u001b[39;1m2.3.1\u001b[39;22m\u001b[39m)\u001b[39m: \u001b[34mInstalling...\u001b[39m\n\
      \u001b[1A\u001b[0J  \u001b[32;1m-\u001b[39;22m \u001b[39mInstalling \u001b[39m\u001b[36miniconfig\u001b[39m\u001b[39m (\u001b[39m\u001b[32m2.3.1\u001b[39m\u001b[39m)\u001b[39m\n\
      \n\
      \u001b[34mWriting lock file\u001b[39m\n"
    expected: |
      Using version ^2.3.1 for iniconfig
      Package operations: 1 install, 0 updates, 0 removals
        - Installing iniconfig (2.3.1)
      Writing lock file
  - name: an update
    source: 'captured: poetry 2.5.3'
    command: poetry add six==1.16.0
    input: |2

      Updating dependencies
      Resolving dependencies...

      Package operations: 1 install, 0 updates, 0 removals

        - Installing six (1.16.0)

      Writing lock file
    expected: |
      Package operations: 1 install, 0 updates, 0 removals
        - Installing six (1.16.0)
      Writing lock file
  - name: a version that does not exist
    source: 'captured: poetry 2.5.3'
    command: poetry add six==99
    exit_code: 1
    facts: ['six']
    input: |2

      Could not find a matching version of package six
    unchanged: true
  - name: unfamiliar output passes through
    source: written
    command: poetry install
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
