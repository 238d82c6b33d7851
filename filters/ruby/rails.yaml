name: rails
description: Shortens migrations, test runs and backtraces.
match:
  command: rails
  require_args: '^[^-]'
  exclude_args: '^(?:c|console|db|dbconsole|\w+:(?:show|edit)|-t|--trace.*|-b|--backtrace)$'
  # From --trace in the Rakefile.
  exclude_output: '^\*\* Invoke '
variables: {BACKTRACE: --backtrace}
streams: [stdout, stderr]
lossless: true
pipeline:
  - action: include
    name: rake
leaves_alone: [rails console, rails credentials:show, rails routes]
tests:
  - name: created files stay
    source: 'captured: rails 6.1.7'
    command: 'rails generate model Item name:string'
    input: |2
            invoke  active_record
            create    db/migrate/20261225200039_create_items.rb
            create    app/models/item.rb
            invoke    test_unit
            create      test/models/item_test.rb
            create      test/fixtures/items.yml
    unchanged: true
  - name: a migration
    source: 'captured: rails 6.1.7'
    command: 'bin/rails db:migrate'
    input: |+
      == 20261225200039 CreateItems: migrating ======================================
      -- create_table(:items)
         -> 0.0026s
      == 20261225200039 CreateItems: migrated (0.0027s) =============================

    expected: |
      == 20261225200039 CreateItems: migrating
      -- create_table(:items)
      == 20261225200039 CreateItems: migrated (0.0027s)
  - name: Minitest is recognised
    source: 'captured: rails 6.1.7'
    command: rails test
    exit_code: 1
    facts:
      - 'ItemTest#test_name'
      - 'Actual: nil'
      - 'item_test.rb:7'
      - '1 failures'
    input: |
      Run options: --seed 8230

      # Running:

      .F

      Failure:
      ItemTest#test_name [/home/dev/project/shop/test/models/item_test.rb:7]:
      Expected: "a"
        Actual: nil

      rails test test/models/item_test.rb:7



      Finished in 0.714869s, 2.7977 runs/s, 2.7977 assertions/s.
      2 runs, 2 assertions, 1 failures, 0 errors, 0 skips
    expected: |
      Run options: --seed 8230
      .F
      Failure:
      ItemTest#test_name [/home/dev/project/shop/test/models/item_test.rb:7]:
      Expected: "a"
        Actual: nil

      rails test test/models/item_test.rb:7
      Finished in 0.714869s
      2 runs, 2 assertions, 1 failures, 0 errors, 0 skips
  - name: frames in gems are counted
    source: 'captured: rails 6.1.7'
    command: rails runner script.rb
    exit_code: 1
    facts:
      - Couldn't find Item with 'id'=9
      - 'bin/rails:4'
    input: |
      /usr/share/rubygems-integration/all/gems/activerecord-6.1.7.10/lib/active_record/core.rb:353:in `find': Couldn't find Item with 'id'=9 (ActiveRecord::RecordNotFound)
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/commands/runner/runner_command.rb:45:in `<main>'
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/commands/runner/runner_command.rb:45:in `eval'
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/commands/runner/runner_command.rb:45:in `perform'
      	from /usr/share/rubygems-integration/all/gems/thor-1.2.1/lib/thor/command.rb:27:in `run'
      	from /usr/share/rubygems-integration/all/gems/thor-1.2.1/lib/thor/invocation.rb:127:in `invoke_command'
      	from /usr/share/rubygems-integration/all/gems/thor-1.2.1/lib/thor.rb:392:in `dispatch'
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/command/base.rb:69:in `perform'
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/command.rb:48:in `invoke'
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/commands.rb:18:in `<top (required)>'
      	from bin/rails:4:in `require'
      	from bin/rails:4:in `<main>'
    expected: |
      /usr/share/rubygems-integration/all/gems/activerecord-6.1.7.10/lib/active_record/core.rb:353:in `find': Couldn't find Item with 'id'=9 (ActiveRecord::RecordNotFound)
      	from /usr/share/rubygems-integration/all/gems/railties-6.1.7.10/lib/rails/commands/runner/runner_command.rb:45:in `<main>'
        [8 more frames in gems]
      	from bin/rails:4:in `require'
      	from bin/rails:4:in `<main>'
