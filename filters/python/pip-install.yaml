name: pip-install
description: Removes downloads, build steps and notices, and counts satisfied dependencies. Also for download and wheel.
match:
  command: pip
  subcommand: [install, download, wheel]
  exclude_flags: [--report, -h]
variables: {PIP_REPORT: --report}
streams: [stdout, stderr]
patterns:
  size: '\([\d.]+ (?:[kMG]B|bytes)\)'
  collecting: '^Collecting \S+(?: \(from .*\))?$'
  source: '^ *(?:Downloading|Using cached) \S+-\d+\.\d\S*\.(?:zip|tar\.\w+) (?&size)$'
  build-step: '^  (?:Installing|Checking|Getting|Preparing|Building|Running setup\.py) .*'
  satisfied: '^Requirement already satisfied: (?P<name>\S+) in (?P<key>.+?)(?: \(from -[rc] .*\))?'
  outcome: 'Successfully (?:installed|downloaded|built) |Would install |Saved '
detect:
  - 'Requirement already satisfied: '
  - 'Installing collected packages: |Obtaining file://|Defaulting to user installation because '
  - 'Collecting [\w.-]+(?:[<>=~!]=?\d\S*| \(from \S.*\))'
  - ' *(?:Downloading|Using cached) \S+\.(?:whl|metadata) \('
last_line:
  - 'Successfully (?:installed|downloaded|built) |Would install |Requirement already satisfied: '
  - 'ERROR: |error: [a-z-]+$|note: This |hint: See '
  - '\[notice\] |WARNING: (?:Running pip|You are using pip)'
pipeline:
  - action: render
  - step: progress bars and standing advice
    action: remove_lines
    pattern:
      - '^\[notice\] (?:A new release of pip|To update, run)'
      - '^ +[━╸╺][━╸╺ ]* [\d.]+/[\d.]+ [kMG]?B'
      - '^ *note: This error originates from a subprocess, and is likely not a problem with pip\.$'
      - '^ *note: This is an issue with the package mentioned above, not pip\.$'
      - '^hint: See (?:above for details|PEP 668 for the detailed specification)\.$'
      - '^╰─> See above for output\.$'
      - '^  Consider adding (?:this directory|these directories) to PATH or, '
  - step: the warning about root comes down to its first words
    action: replace
    pattern: '^(WARNING: Running pip as the .root. user) can result in broken permissions .*'
    replacement: '$1'
  - step: Debian's advice on a managed environment comes down to its commands
    action: replace_text
    lines:
      - '╰─> To install Python packages system-wide, try apt install'
      - some: '    .*'
      - '    See /usr/share/doc/\S+/README\.venv for more information\.'
      - optional: ''
    replacement: '╰─> try apt install python3-xyz, python3 -m venv, or pipx install xyz'
  - step: and so does pip's
    action: replace
    pattern: '^note: If you believe this is a mistake, .* (You can override this, .*)'
    replacement: 'note: $1'
  - step: a failed build's output has its own filter
    action: section
    start: '^ *╰─> \[\d+ lines of output\]$'
    through: '^ +\[end of output\]$'
    pipeline:
      - step: the indentation of a failed build's output
        action: replace
        pattern: '^ {6}'
      - step: the frames by which pip calls the build backend
        action: replace_text
        lines: [some: '  File ".*/_in_process\.py", line \d+, in .*(?:\n    .*)*']
        followed_by: '^  File "(?!.*/_in_process\.py)'
        replacement: '  [frames in pip]'
      - action: include
        name: setuptools
    otherwise:
      - step: build steps that ended
        action: pair
        start: '^(?P<key>(?&build-step)): (?:started|still running\.\.\.)$'
        end: '^(?P<key>(?&build-step)): finished with status '
        ignore: '^  \S'
      - step: routine steps
        action: remove_lines
        pattern:
          - '(?&build-step)(?:: finished with status .done.| \.\.\. done)$'
          - '^  Obtaining dependency information for '
          - '^  Stored in directory: '
          - '^Building wheels for collected packages: '
      - step: wheels that were made only to be installed
        action: remove_lines
        when_output: '^Installing collected packages: '
        pattern: '^  Created wheel for \S+ filename='
      - step: of any other wheel, the name is enough
        action: replace
        pattern: '^(  Created wheel for \S+ filename=\S+) size=.*'
        replacement: '$1'
      - step: the steps of an install, apart from those that led to an error
        action: remove_lines
        pattern:
          - '^Installing collected packages: |^  Running setup\.py develop for \S+$'
          - '^  Attempting uninstall: |^    Found existing installation: |^    Uninstalling \S+:$'
        followed_by: '^ *(?:Successfully |WARNING: |DEPRECATION: |changing mode )'
      - step: downloaded wheels
        action: remove_lines
        pattern: '^ *(?:Downloading|Using cached) \S+\.(?:whl|metadata) (?&size)$'
      - step: downloaded sources, unless a build failed, since only they name its version
        action: remove_lines
        unless_output: '^ *error: |^ *ERROR: '
        pattern: '(?&source)'
      - step: count satisfied dependencies
        action: tally
        pattern: '^Requirement already satisfied: \S+ in .* \(from (?!-[rc] ).*\) \(\S+\)$'
        message: '[$count dependencies already satisfied]'
      - step: packages that pip got past; an error is about the last one
        action: collapse
        pattern: '(?&collecting)'
        keep_last: 1
        min: 1
        message: ''
      - step: the last one too, and the indexes, if all went well
        action: remove_lines
        pattern: ['(?&collecting)', '^Looking in (?:indexes|links): ']
        followed_by: '^Requirement already |^ *(?&outcome)|^ +Successfully uninstalled '
      - step: say once where the satisfied requirements are
        action: group_under
        pattern: '(?&satisfied) \((?P<version>[^\s()]+)\)$'
        heading: 'Requirement already satisfied in $key: '
        item: '$name ($version)'
        join: ', '
      - step: list what was uninstalled as pip lists what it installed
        action: group_under
        pattern: '^ +(?P<key>Successfully uninstalled) (?P<item>\S+)$'
        heading: '$key '
        join: ' '
        min: 1
      - step: one warning for all the scripts that are not on PATH
        action: group_under
        pattern: '^ *WARNING: The scripts? (?P<item>.+) (?:is|are) installed in (?P<key>.+) which is not on PATH\.$'
        heading: 'WARNING: Scripts installed in $key, which is not on PATH: '
        join: ', '
      - step: blank lines
        action: remove_lines
        pattern: '^ *$'
        followed_by: '^ *×|^error: |^\[\d+ dependencies '
        or_last: true
      - step: the build's own lines, with -v
        action: include
        name: setuptools
leaves_alone: ['pip freeze', 'pip show six', 'pip install --dry-run --report - six']
tests:
  - name: an install
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install --no-cache-dir python-dateutil
    input: |
      Collecting python-dateutil
        Downloading python_dateutil-4.0.0-py3-none-any.whl (92 kB)
           ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 92.9/92.9 kB 12.8 MB/s eta 0:00:00
      Collecting tzdata (from python-dateutil)
        Downloading tzdata-2026.6-py2.py3-none-any.whl (348 kB)
           ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 348.2/348.2 kB 23.1 MB/s eta 0:00:00
      Installing collected packages: tzdata, python-dateutil
      Successfully installed python-dateutil-4.0.0 tzdata-2026.6
    expected: |
      Successfully installed python-dateutil-4.0.0 tzdata-2026.6
  - name: everything is there already
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install python-dateutil pip
    input: |
      Requirement already satisfied: python-dateutil in ./.venv/lib/python3.11/site-packages (4.0.0)
      Requirement already satisfied: pip in ./.venv/lib/python3.11/site-packages (23.2.1)
      Requirement already satisfied: tzdata in ./.venv/lib/python3.11/site-packages (from python-dateutil) (2026.6)
    expected: |
      Requirement already satisfied in ./.venv/lib/python3.11/site-packages: python-dateutil (4.0.0), pip (23.2.1)
      [1 dependencies already satisfied]
  - name: a downgrade on a terminal
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install --no-cache-dir six==1.16.0
    terminal: true
    input: |
      Collecting six==1.16.0
        Downloading six-1.16.0-py2.py3-none-any.whl (11 kB)
      Installing collected packages: six
      Successfully installed six-1.16.0
    expected: |
      Successfully installed six-1.16.0
  - name: an editable project
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install -e .
    input: |
      Obtaining file:///home/dev/project
        Installing build dependencies: started
        Installing build dependencies: finished with status 'done'
        Checking if build backend supports build_editable: started
        Checking if build backend supports build_editable: finished with status 'done'
        Getting requirements to build editable: started
        Getting requirements to build editable: finished with status 'done'
        Preparing editable metadata (pyproject.toml): started
        Preparing editable metadata (pyproject.toml): finished with status 'done'
      Requirement already satisfied: python-dateutil in ./.venv/lib/python3.11/site-packages (from parts==0.1.0) (4.0.0)
      Requirement already satisfied: tzdata in ./.venv/lib/python3.11/site-packages (from python-dateutil->parts==0.1.0) (2026.6)
      Building wheels for collected packages: parts
        Building editable for parts (pyproject.toml): started
        Building editable for parts (pyproject.toml): finished with status 'done'
        Created wheel for parts: filename=parts-0.1.0-0.editable-py3-none-any.whl size=1157 sha256=e91528b874d80f409081a9f3151c7db9fa560576a1da3718fb6c07294e99f465
        Stored in directory: /tmp/pip-ephem-wheel-cache-k9yvyr3o/wheels/4f/ce/3f/227bc3c08131fe24184c8fa4934f9d6a61d2036aad66a21c59
      Successfully built parts
      Installing collected packages: parts
      Successfully installed parts-0.1.0
    expected: |
      Obtaining file:///home/dev/project
      Successfully built parts
      Successfully installed parts-0.1.0
      [2 dependencies already satisfied]
  - name: a build that fails
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install ./bad
    exit_code: 1
    facts: ['libusb was not found', 'Processing ./bad']
    input: |
      Processing ./bad
        Installing build dependencies: started
        Installing build dependencies: finished with status 'done'
        Getting requirements to build wheel: started
        Getting requirements to build wheel: finished with status 'error'
        error: subprocess-exited-with-error
        
        × Getting requirements to build wheel did not run successfully.
        │ exit code: 1
        ╰─> [1 lines of output]
            libusb was not found
            [end of output]
        
        note: This error originates from a subprocess, and is likely not a problem with pip.
      error: subprocess-exited-with-error

      × Getting requirements to build wheel did not run successfully.
      │ exit code: 1
      ╰─> See above for output.

      note: This error originates from a subprocess, and is likely not a problem with pip.
    expected: |
      Processing ./bad
        Getting requirements to build wheel: finished with status 'error'
        error: subprocess-exited-with-error
        × Getting requirements to build wheel did not run successfully.
        │ exit code: 1
        ╰─> [1 lines of output]
      libusb was not found
      [end of output]
      error: subprocess-exited-with-error
      × Getting requirements to build wheel did not run successfully.
      │ exit code: 1
  - name: a conflict
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install six==1.16.0 six==1.17.0
    exit_code: 1
    facts: ['six==1.16.0', 'ResolutionImpossible']
    input: |
      Requirement already satisfied: six==1.16.0 in ./.venv/lib/python3.11/site-packages (1.16.0)
      ERROR: Cannot install six==1.16.0 and six==1.17.0 because these package versions have conflicting dependencies.

      The conflict is caused by:
          The user requested six==1.16.0
          The user requested six==1.17.0

      To fix this you could try to:
      1. loosen the range of package versions you've specified
      2. remove package versions to allow pip attempt to solve the dependency conflict

      ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts
    unchanged: true
  - name: a download
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip download -d wheels six
    input: |
      Collecting six
        Downloading six-1.17.0-py2.py3-none-any.whl (11 kB)
      Saved ./wheels/six-1.17.0-py2.py3-none-any.whl
      Successfully downloaded six
    expected: |
      Saved ./wheels/six-1.17.0-py2.py3-none-any.whl
      Successfully downloaded six
  - name: a wheel
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip wheel --no-deps -w wheels .
    input: |
      Processing /home/dev/project
        Installing build dependencies: started
        Installing build dependencies: finished with status 'done'
        Getting requirements to build wheel: started
        Getting requirements to build wheel: finished with status 'done'
        Preparing metadata (pyproject.toml): started
        Preparing metadata (pyproject.toml): finished with status 'done'
      Building wheels for collected packages: parts
        Building wheel for parts (pyproject.toml): started
        Building wheel for parts (pyproject.toml): finished with status 'done'
        Created wheel for parts: filename=parts-0.1.0-py3-none-any.whl size=1110 sha256=e23b75699e7ad7dac7026f75782ed79549945e4b1280cccccf3cd49a36fe7d29
        Stored in directory: /tmp/pip-ephem-wheel-cache-me0nsg7u/wheels/4f/ce/3f/227bc3c08131fe24184c8fa4934f9d6a61d2036aad66a21c59
      Successfully built parts
    expected: |
      Processing /home/dev/project
        Created wheel for parts: filename=parts-0.1.0-py3-none-any.whl
      Successfully built parts
  - name: a build on a terminal
    source: 'captured: pip 23.2.1'
    command: .venv/bin/pip install --no-cache-dir .
    terminal: true
    input: "Processing /home/dev/project\n\
      \  Installing build dependencies ... \u001b[?25l-\b \b\\\b \b|\b \b/\b \bdone\n\
      \u001b[?25h  Getting requirements to build wheel ... \u001b[?25l-\b \bdone\n\
      \u001b[?25h  Preparing metadata (pyproject.toml) ... \u001b[?25l-\b \bdone\n\
      \u001b[?25hRequirement already satisfied: python-dateutil in ./.venv/lib/python3.11/site-packages (from parts==0.1.0) (4.0.0)\n\
      Requirement already satisfied: tzdata in ./.venv/lib/python3.11/site-packages (from python-dateutil->parts==0.1.0) (2026.6)\n\
      Building wheels for collected packages: parts\n\
      \  Building wheel for parts (pyproject.toml) ... \u001b[?25l-\b \b\\\b \bdone\n\
      \u001b[?25h  Created wheel for parts: filename=parts-0.1.0-py3-none-any.whl size=1110 sha256=f22bee407f6e78f6f5ae07ca1ebad094470fb73c086294b3e96a66eb41755965\n\
      \  Stored in directory: /tmp/pip-ephem-wheel-cache-45tai1_t/wheels/4f/ce/3f/227bc3c08131fe24184c8fa4934f9d6a61d2036aad66a21c59\n\
      Successfully built parts\n\
      Installing collected packages: parts\n\
      \  Attempting uninstall: parts\n\
      \    Found existing installation: parts 0.1.0\n\
      \    Uninstalling parts-0.1.0:\n\
      \      Successfully uninstalled parts-0.1.0\n\
      Successfully installed parts-0.1.0\n"
    expected: |
      Processing /home/dev/project
      Successfully built parts
      Successfully uninstalled parts-0.1.0
      Successfully installed parts-0.1.0
      [2 dependencies already satisfied]
  - name: a verbose build
    source: 'captured: pip 23.2.1'
    command: '.venv/bin/pip wheel -v --no-deps -w wheels . 2>&1 | tail -n 9'
    input: |2
        adding 'parts-0.1.0.dist-info/METADATA'
        adding 'parts-0.1.0.dist-info/WHEEL'
        adding 'parts-0.1.0.dist-info/top_level.txt'
        adding 'parts-0.1.0.dist-info/RECORD'
        removing build/bdist.linux-x86_64/wheel
        Building wheel for parts (pyproject.toml): finished with status 'done'
        Created wheel for parts: filename=parts-0.1.0-py3-none-any.whl size=1110 sha256=b0416ffea6b34446e7fd3e1a79f07c650709c46aa31c52a97829696b808afd71
        Stored in directory: /tmp/pip-ephem-wheel-cache-2oyw_le4/wheels/4f/ce/3f/227bc3c08131fe24184c8fa4934f9d6a61d2036aad66a21c59
      Successfully built parts
    expected: |
      [4 build steps]
        removing build/bdist.linux-x86_64/wheel
        Created wheel for parts: filename=parts-0.1.0-py3-none-any.whl
      Successfully built parts
  - name: notices and a replaced package
    source: written
    command: pip install -U six
    input: |
      Collecting six
        Using cached six-1.17.0-py2.py3-none-any.whl (11 kB)
      Installing collected packages: six
        Attempting uninstall: six
          Found existing installation: six 1.16.0
          Uninstalling six-1.16.0:
            Successfully uninstalled six-1.16.0
      Successfully installed six-1.17.0

      [notice] A new release of pip is available: 23.2.1 -> 25.0
      [notice] To update, run: pip install --upgrade pip
    expected: |
      Successfully uninstalled six-1.16.0
      Successfully installed six-1.17.0
  - name: the package that fails is named
    source: written
    command: pip install six usb
    exit_code: 1
    facts: ['Collecting usb', 'status ''error''']
    input: |
      Collecting six
      Collecting usb
        Preparing metadata (setup.py): started
        Preparing metadata (setup.py): finished with status 'error'
    expected: |
      Collecting usb
        Preparing metadata (setup.py): finished with status 'error'
  - name: unfamiliar output passes through
    source: written
    command: pip install six
    exit_code: 1
    facts: ['Zeile 3']
    input: |
      Fehler: Datei nicht gefunden

        Zeile 3: a  =  1
    unchanged: true
  - name: a managed environment keeps the ways out
    source: written
    command: pip install six
    exit_code: 1
    facts: ['externally-managed-environment', 'venv', '--break-system-packages']
    input: |
      error: externally-managed-environment

      × This environment is externally managed
      ╰─> To install Python packages system-wide, try apt install
          python3-xyz.
          
          See /usr/share/doc/python3.11/README.venv for more information.

      note: If you believe this is a mistake, please contact your provider. You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
      hint: See PEP 668 for the detailed specification.
    expected: |
      error: externally-managed-environment
      × This environment is externally managed
      ╰─> try apt install python3-xyz, python3 -m venv, or pipx install xyz
      note: You can override this, at the risk of breaking your Python installation or OS, by passing --break-system-packages.
  - name: scripts outside the PATH
    source: written
    command: pip install black tox
    input: |2
        WARNING: The script black is installed in '/home/dev/.local/bin' which is not on PATH.
        WARNING: The script tox is installed in '/home/dev/.local/bin' which is not on PATH.
    expected: |
      WARNING: Scripts installed in '/home/dev/.local/bin', which is not on PATH: black, tox
  - name: the package that could not be replaced
    source: written
    command: pip install -U six
    exit_code: 1
    facts: ["Uninstalling six-1.16.0"]
    input: |
      Installing collected packages: six
        Attempting uninstall: six
          Found existing installation: six 1.16.0
          Uninstalling six-1.16.0:
      ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device
    unchanged: true
