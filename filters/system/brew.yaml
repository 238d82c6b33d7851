name: brew
description: Removes download, pouring and clean-up chatter and the hints about variables. Caveats stay.
match:
  command: brew
  subcommand: [install, reinstall, upgrade, update]
streams: [stdout, stderr]
patterns:
  fetching: 'Downloading https://\S+/(?:manifests|blobs)/|Fetching \S+$|Fetching dependencies for '
  installing: 'Pouring \S+$|Installing \S+ dependency: \S+$|Summary$'
pipeline:
  - {step: remove colours and redraws, action: render}
  - step: remove finished bars and the hints about variables
    action: remove_lines
    pattern:
      - '^#[# ]* 100\.0%$'
      - '^Already downloaded: /'
      - '^Disable this behaviour by setting `?HOMEBREW_'
      - '^Hide these hints with `?HOMEBREW_NO_ENV_HINTS'
  - step: remove the headings of a download, once the next formula's turn has come
    action: remove_lines
    pattern: '^==> (?&fetching)'
    followed_by: '^==> (?:Fetching|Installing|Reinstalling|Upgrading|Pouring) '
  - step: remove the headings of an install that ended well
    action: remove_lines
    pattern: '^==> (?&installing)'
    followed_by: '^🍺 '
  - step: remove the heading of a clean-up that had nothing to say
    action: remove_lines
    pattern: '^==> Running `brew cleanup \S+`\.\.\.$'
    followed_by: '^==> '
  - step: count the cached files that were removed
    action: collapse
    pattern: '^Removing: /\S+/Caches/Homebrew/'
    message: '[$count cached files removed]'
leaves_alone: [brew info jq, brew cat jq]
tests:
  - name: an install with caveats
    source: docs
    command: brew install demo
    input: |
      ==> Fetching demo
      ==> Downloading https://registry.example/v2/core/demo/manifests/1.2.0
      ######################################################################## 100.0%
      ==> Pouring demo--1.2.0.arm64_sonoma.bottle.tar.gz
      ==> Caveats
      demo is keg-only, which means it was not symlinked into /opt/homebrew.
      ==> Summary
      🍺  /opt/homebrew/Cellar/demo/1.2.0: 12 files, 1.1MB
      ==> Running `brew cleanup demo`...
      Disable this behaviour by setting HOMEBREW_NO_INSTALL_CLEANUP.
      Hide these hints with HOMEBREW_NO_ENV_HINTS (see `man brew`).
    expected: |
      ==> Pouring demo--1.2.0.arm64_sonoma.bottle.tar.gz
      ==> Caveats
      demo is keg-only, which means it was not symlinked into /opt/homebrew.
      🍺  /opt/homebrew/Cellar/demo/1.2.0: 12 files, 1.1MB
      ==> Running `brew cleanup demo`...
  - name: an unknown formula
    source: docs
    command: brew install dmeo
    exit_code: 1
    facts: ["\"dmeo\""]
    input: |
      Warning: No available formula with the name "dmeo". Did you mean demo?
    unchanged: true
  - name: the dependency that failed keeps its name
    source: written
    command: brew install demo
    exit_code: 1
    facts: ["dependency: libtwo"]
    input: |
      ==> Installing dependencies for demo: libone and libtwo
      ==> Installing demo dependency: libone
      ==> Pouring libone--1.0.arm64_sonoma.bottle.tar.gz
      🍺  /opt/homebrew/Cellar/libone/1.0: 9 files, 80KB
      ==> Installing demo dependency: libtwo
      ==> ./configure --disable-silent-rules
      ==> make install
      make: *** [install] Error 2
    expected: |
      ==> Installing dependencies for demo: libone and libtwo
      🍺  /opt/homebrew/Cellar/libone/1.0: 9 files, 80KB
      ==> Installing demo dependency: libtwo
      ==> ./configure --disable-silent-rules
      ==> make install
      make: *** [install] Error 2
  - name: so does one that could not be fetched
    source: written
    command: brew install demo
    exit_code: 1
    facts: ["Fetching libtwo"]
    input: |
      ==> Fetching libone
      ==> Downloading https://ghcr.io/v2/homebrew/core/libone/blobs/sha256:1f2e
      ==> Fetching libtwo
      ==> Downloading https://example.org/v2.0.tar.gz
      curl: (22) The requested URL returned error: 404
    expected: |
      ==> Fetching libtwo
      ==> Downloading https://example.org/v2.0.tar.gz
      curl: (22) The requested URL returned error: 404
