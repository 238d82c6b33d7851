name: conda
description: Removes progress, the download table and hints. The list of changed packages stays. Also for mamba and micromamba.
match:
  command: [conda, mamba, micromamba]
  subcommand: [create, install, update, remove, uninstall, env create, env update]
variables: {CONDA_DRY_RUN: --dry-run, CONDA_DOWNLOAD_ONLY: --download-only, CONDA_JSON: --json}
streams: [stdout, stderr]
patterns:
  stage: 'Retrieving notices|Collecting package metadata \(\S+\)|Solving environment'
  size: 'Cached|\d+ ?[kMG]?B'
pipeline:
  - action: render
  - step: the download table, unless the downloads are the question
    action: remove_block
    unless_args: '^(?:-d|--dry-run|--download-only)$'
    start: '^The following packages will be downloaded:$'
    while: '^$|^    '
  - step: the advice to update conda
    action: remove_block
    start: '^==> WARNING: A newer version of conda exists\. <==$'
    while: '^$|^ +(?:current|latest) version: |^Please update conda by running$|^ +\$ conda update '
  - step: the advice on activating
    action: remove_block
    start: '^(?:# )?To activate this environment, use:?$'
    while: '^$|^#|^    \w*mamba (?:activate|run) |^Or to execute a single command '
  - step: mamba's stages that ended
    action: pair
    start: '^(?P<key>\S.*?) +[⧖✔] Starting$'
    end: '^(?P<key>\S.*?) +✔ Done\b'
  - step: stages that ended well
    action: remove_lines
    pattern:
      - '^(?:(?&stage)|(?:Preparing|Verifying) transaction): .*done$'
      - '^\S.*  ✔ Done(?: \([\d.]+ sec\))?$'
      - '^\S+/(?:noarch|(?:linux|osx)-\w+) +(?:Using cache|No change)$'
  - step: downloads
    action: remove_lines
    when: finished
    pattern:
      - '^Downloading and Extracting Packages:?(?: .*done)?$'
      - '^\S+ *\| [\d.]+ [KMG]?B +\|[^|]*\| +\d+% *$'
  - step: titles, rules and blank lines
    action: remove_lines
    pattern: '^Transaction(?: starting)?$|^─+$|^#?\s*$|^  Summary:$|^## Package Plan ##$'
  - step: packages that mamba got past; a message is about the last one
    action: remove_lines
    pattern: '^Linking \S+-\S+-\S+$'
    followed_by: '^Linking |^Transaction finished'
  - step: the padding of mamba's table
    action: replace
    pattern: '^ +([+-] \S+|Package) +(\S+) +(\S+) +(\S+) +((?&size)|Size)$'
    replacement: '  $1 $2 $3 $4 $5'
  - step: a name that conda's row repeats
    action: replace
    pattern: '^  \S+ +(\S+/\S+::\S+) *$'
    replacement: '  $1'
leaves_alone: ['conda list', 'conda env export']
tests:
  - name: an environment
    source: 'captured: micromamba 2.9.0'
    command: micromamba create -y -p ./env -c conda-forge zlib
    input: |
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/linux-64                                                    ✔ Starting
      Using Flat Repodata for conda-forge/linux-64                                              ✔ Done (1.5 sec)
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/noarch                                                      ✔ Starting
      Using Flat Repodata for conda-forge/noarch                                                ✔ Done (0.4 sec)
      Parsing Packages' Records                                                                 ✔ Done (2.0 sec)

      Resolving Environment                                                                           ⧖ Starting
      Resolving Environment                                                                     ✔ Done (0.0 sec)

      Transaction

        Prefix: /home/dev/project/env

        Updating specs:

         - zlib


        Package    Version  Build       Channel         Size
      ────────────────────────────────────────────────────────
        Install:
      ────────────────────────────────────────────────────────

        + libzlib    1.3.2  h25fd6f3_3  conda-forge     64kB
        + zlib       1.3.2  h25fd6f3_3  conda-forge     96kB

        Summary:

        Install: 2 packages

        Total download: 160kB

      ────────────────────────────────────────────────────────


      warning  libmamba Security Warning: This transaction includes executing package scripts (pre/post-link/unlink) if present. These scripts can contain arbitrary code. Please ensure you trust the package sources.

      Transaction starting
      Linking libzlib-1.3.2-h25fd6f3_3
      Linking zlib-1.3.2-h25fd6f3_3

      Transaction finished


      To activate this environment, use:

          micromamba activate /home/dev/project/env

      Or to execute a single command in this environment, use:

          micromamba run -p /home/dev/project/env mycommand
    expected: |
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
        Prefix: /home/dev/project/env
        Updating specs:
         - zlib
        Package Version Build Channel Size
        Install:
        + libzlib 1.3.2 h25fd6f3_3 conda-forge 64kB
        + zlib 1.3.2 h25fd6f3_3 conda-forge 96kB
        Install: 2 packages
        Total download: 160kB
      warning  libmamba Security Warning: This transaction includes executing package scripts (pre/post-link/unlink) if present. These scripts can contain arbitrary code. Please ensure you trust the package sources.
      Transaction finished
  - name: a version that does not exist
    source: 'captured: micromamba 2.9.0'
    command: micromamba install -y -p ./env -c conda-forge zlib=99
    exit_code: 1
    facts: ['zlib']
    input: |
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/linux-64                                                    ✔ Starting
      Using Flat Repodata for conda-forge/linux-64                                              ✔ Done (0.4 sec)
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/noarch                                                      ✔ Starting
      Using Flat Repodata for conda-forge/noarch                                                ✔ Done (0.1 sec)
      Parsing Packages' Records                                                                 ✔ Done (0.5 sec)

      Resolving Environment                                                                           ⧖ Starting
      Resolving Environment                                                                     ✔ Done (0.0 sec)
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/linux-64                                                    ✔ Starting
      Using Flat Repodata for conda-forge/linux-64                                              ✔ Done (0.3 sec)
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
      Using Flat Repodata for conda-forge/noarch                                                      ✔ Starting
      Using Flat Repodata for conda-forge/noarch                                                ✔ Done (0.1 sec)
      Parsing Packages' Records                                                                 ✔ Done (0.4 sec)

      Resolving Environment                                                                           ⧖ Starting
      Resolving Environment                                                                     ✔ Done (0.0 sec)
      error    libmamba Could not solve for environment specs
          The following package could not be installed
          └─ zlib =99 * does not exist (perhaps a typo or a missing channel).
      critical libmamba Could not solve for environment specs
    expected: |
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
      ⚠ Shard Index for conda-forge/linux-64 not available, falling back to flat repodata
      ⚠ Shard Index for conda-forge/noarch not available, falling back to flat repodata
      error    libmamba Could not solve for environment specs
          The following package could not be installed
          └─ zlib =99 * does not exist (perhaps a typo or a missing channel).
      critical libmamba Could not solve for environment specs
  - name: conda itself
    source: 'captured: conda 26.7.3'
    command: conda create -y -p ./env -c conda-forge zlib
    input: |
      Retrieving notices: ...working... done
      Channels:
       - conda-forge
      Platform: linux-64
      Collecting package metadata (repodata.json): ...working... done
      Solving environment: ...working... done

      ## Package Plan ##

        environment location: /home/dev/project/env

        added / updated specs:
          - zlib


      The following packages will be downloaded:

          package                    |            build
          ---------------------------|-----------------
          libzlib-1.3.2              |       h25fd6f3_3          62 KB  conda-forge
          zlib-1.3.2                 |       h25fd6f3_3          94 KB  conda-forge
          ------------------------------------------------------------
                                                 Total:         156 KB

      The following NEW packages will be INSTALLED:

        libzlib            conda-forge/linux-64::libzlib-1.3.2-h25fd6f3_3 
        zlib               conda-forge/linux-64::zlib-1.3.2-h25fd6f3_3 



      Downloading and Extracting Packages: ...working... done
      Preparing transaction: ...working... done
      Verifying transaction: ...working... done
      Executing transaction: ...working... done
      #
      # To activate this environment, use
      #
      #     $ conda activate /home/dev/project/env
      #
      # To deactivate an active environment, use
      #
      #     $ conda deactivate
    expected: |
      Channels:
       - conda-forge
      Platform: linux-64
        environment location: /home/dev/project/env
        added / updated specs:
          - zlib
      The following NEW packages will be INSTALLED:
        conda-forge/linux-64::libzlib-1.3.2-h25fd6f3_3
        conda-forge/linux-64::zlib-1.3.2-h25fd6f3_3
      Executing transaction: ...working... done
