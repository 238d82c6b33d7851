name: terraform
description: Counts state refreshes, and removes the waiting for each resource that finished, stock text and the frames of diagnostics. Every planned change stays.
match:
  command: [terraform, tofu]
  subcommand: [plan, apply, destroy, refresh, validate]
variables:
  TF_CLI_ARGS: '$value'
  TF_CLI_ARGS_plan: '$value'
  TF_CLI_ARGS_apply: '$value'
  TF_CLI_ARGS_destroy: '$value'
streams: [stdout, stderr]
patterns:
  tool: '(?:Terraform|OpenTofu)'
  address: '[\w-]+(?:\.[\w-]+|\[[^\]]*\])+'
  under-way: '(?:Creating|Modifying|Destroying|Reading|Still [a-z]+)\.\.\.'
  complete: '(?:Creation|Modifications|Destruction|Read) complete after '
  refreshed: '(?&address): (?:Refreshing state\.\.\.|Read complete after )'
  legend: '(?&tool) used the selected providers to generate '
  # The order of a replacement matters, so a legend that explains one stays.
  plain-symbol: '  \+ create|  - destroy|  ~ update in-place| <= read \(data resources\)'
  wrapped: '(?:.+\n){0,2}?.*'
detect: ['(?&refreshed)', '(?&legend)', '(?&address): (?&under-way)']
last_line:
  - 'Plan: \d+ to '
  - 'No changes\. '
  - 'Changes to Outputs:$'
  - '(?:Apply|Destroy) complete! '
  - '╵$|Error: '
  - 'Success! The configuration is valid'
pipeline:
  - action: render
  - step: a string of several lines is the user's text
    action: keep_block
    start: '^ .*<<-EOT(?: #.*)?$'
    through: '^ +EOT\b'
  - step: the legend of the plain symbols
    action: replace_text
    lines: [optional: '', '(?&legend)(?&wrapped)symbols:', some: '(?&plain-symbol)', '']
  - step: the advice to save the plan
    action: replace_text
    lines: [optional: '', '─+', '', 'Note: You didn.t use the -out option (?&wrapped)now\.']
  - step: the explanation of "No changes"
    action: replace_text
    lines: ['', '(?&tool) has compared your real infrastructure (?&wrapped)needed\.']
  - step: the start of a resource that finished, and the waiting for it
    action: section
    start: '^(?&address): (?&under-way)'
    while: '^(?&address)[: ]'
    pipeline:
      - action: pair
        start: '^(?P<key>(?&address)): (?&under-way)'
        end: '^(?P<key>(?&address)): (?&complete)'
        ignore: '^'
  # A refresh has no line for its end, so until there is a plan any of them may be the one that hung.
  - step: count refreshes, unless they were asked for
    action: steps
    when: whole
    unless_args: '^(?:refresh$|--?refresh-only|--?target)'
    pipeline:
      - step: those that led to a plan
        action: collapse
        when_output: ['^(?&legend)', '^(?:Plan: \d|No changes\. |Changes to Outputs:)']
        pattern: '^(?&refreshed)'
        message: '[$count resources read or refreshed]'
      - step: those of a slow plan, as they come
        action: collapse
        when: finished
        when_args: '^plan$'
        unless_output: '^Interrupt received'
        pattern: '^(?&refreshed)'
        message: '[$count resources read or refreshed]'
  - action: include
    name: terraform-diagnostics
  - step: the padding before the value of an attribute
    action: section
    start: '^  # (?&address) '
    until: '^[A-Z]'
    pipeline:
      - action: replace
        pattern: '^( +(?:[-+~] )?[\w"./-]+)  += '
        replacement: '$1 = '
leaves_alone: [terraform output, terraform plan -json, terraform fmt -diff]
tests:
  - name: a plan
    source: 'captured: OpenTofu 1.11.5'
    command: tofu plan -no-color
    input: |2

      OpenTofu used the selected providers to generate the following execution
      plan. Resource actions are indicated with the following symbols:
        + create

      OpenTofu will perform the following actions:

        # terraform_data.web will be created
        + resource "terraform_data" "web" {
            + id     = (known after apply)
            + input  = {
                + name = "web"
                + port = 8080
              }
            + output = (known after apply)
          }

      Plan: 1 to add, 0 to change, 0 to destroy.

      Changes to Outputs:
        + name = "web"

      ─────────────────────────────────────────────────────────────────────────────

      Note: You didn't use the -out option to save this plan, so OpenTofu can't
      guarantee to take exactly these actions if you run "tofu apply" now.
    expected: |
      OpenTofu will perform the following actions:

        # terraform_data.web will be created
        + resource "terraform_data" "web" {
            + id = (known after apply)
            + input = {
                + name = "web"
                + port = 8080
              }
            + output = (known after apply)
          }

      Plan: 1 to add, 0 to change, 0 to destroy.

      Changes to Outputs:
        + name = "web"
  - name: no changes
    source: 'captured: Terraform 1.11.4'
    command: terraform plan
    input: "\
      \e[0m\e[1mterraform_data.web: Refreshing state... [id=159891e2-8c10-6895-158b-c1994b8fd1d0]\e[0m\n\
      \n\
      \e[0m\e[1m\e[32mNo changes.\e[0m\e[1m Your infrastructure matches the configuration.\e[0m\n\
      \n\
      \e[0mTerraform has compared your real infrastructure against your configuration\n\
      and found no differences, so no changes are needed.\n"
    expected: |
      terraform_data.web: Refreshing state... [id=159891e2-8c10-6895-158b-c1994b8fd1d0]

      No changes. Your infrastructure matches the configuration.
  - name: a provisioner that fails
    source: 'captured: Terraform 1.11.4'
    command: terraform apply -auto-approve -no-color
    exit_code: 1
    facts: ["port = 80 -> 8080", "Plan: 1 to add, 1 to change", "main.tf line 6", "no such table"]
    input: |+
      terraform_data.web: Refreshing state... [id=159891e2-8c10-6895-158b-c1994b8fd1d0]

      Terraform used the selected providers to generate the following execution
      plan. Resource actions are indicated with the following symbols:
        + create
        ~ update in-place

      Terraform will perform the following actions:

        # terraform_data.job will be created
        + resource "terraform_data" "job" {
            + id = (known after apply)
          }

        # terraform_data.web will be updated in-place
        ~ resource "terraform_data" "web" {
              id     = "159891e2-8c10-6895-158b-c1994b8fd1d0"
            ~ input  = {
                  name = "web"
                ~ port = 80 -> 8080
              }
            ~ output = {
                - name = "web"
                - port = 80
              } -> (known after apply)
          }

      Plan: 1 to add, 1 to change, 0 to destroy.
      terraform_data.job: Creating...
      terraform_data.web: Modifying... [id=159891e2-8c10-6895-158b-c1994b8fd1d0]
      terraform_data.job: Provisioning with 'local-exec'...
      terraform_data.job (local-exec): Executing: ["/bin/sh" "-c" "sleep 21; echo no such table >&2; exit 4"]
      terraform_data.web: Modifications complete after 0s [id=159891e2-8c10-6895-158b-c1994b8fd1d0]
      terraform_data.job: Still creating... [10s elapsed]
      terraform_data.job: Still creating... [20s elapsed]
      terraform_data.job (local-exec): no such table

      Error: local-exec provisioner error

        with terraform_data.job,
        on main.tf line 6, in resource "terraform_data" "job":
         6:   provisioner "local-exec" { command = "sleep 21; echo no such table >&2; exit 4" }

      Error running command 'sleep 21; echo no such table >&2; exit 4': exit status
      4. Output: no such table

    expected: |
      terraform_data.web: Refreshing state... [id=159891e2-8c10-6895-158b-c1994b8fd1d0]
      Terraform will perform the following actions:

        # terraform_data.job will be created
        + resource "terraform_data" "job" {
            + id = (known after apply)
          }

        # terraform_data.web will be updated in-place
        ~ resource "terraform_data" "web" {
              id = "159891e2-8c10-6895-158b-c1994b8fd1d0"
            ~ input = {
                  name = "web"
                ~ port = 80 -> 8080
              }
            ~ output = {
                - name = "web"
                - port = 80
              } -> (known after apply)
          }

      Plan: 1 to add, 1 to change, 0 to destroy.
      terraform_data.job: Provisioning with 'local-exec'...
      terraform_data.job (local-exec): Executing: ["/bin/sh" "-c" "sleep 21; echo no such table >&2; exit 4"]
      terraform_data.web: Modifications complete after 0s [id=159891e2-8c10-6895-158b-c1994b8fd1d0]
      terraform_data.job: Still creating... [20s elapsed]
      terraform_data.job (local-exec): no such table

      Error: local-exec provisioner error

        with terraform_data.job,
        on main.tf line 6, in resource "terraform_data" "job":
         6:   provisioner "local-exec" { command = "sleep 21; echo no such table >&2; exit 4" }

      Error running command 'sleep 21; echo no such table >&2; exit 4': exit status
      4. Output: no such table
  - name: an undeclared variable
    source: 'captured: Terraform 1.11.4'
    command: terraform validate
    exit_code: 1
    facts: ["undeclared input variable", "main.tf line 8", "var.region"]
    input: "\
      \e[31m╷\e[0m\e[0m\n\
      \e[31m│\e[0m \e[0m\e[1m\e[31mError: \e[0m\e[0m\e[1mReference to undeclared input variable\e[0m\n\
      \e[31m│\e[0m \e[0m\n\
      \e[31m│\e[0m \e[0m\e[0m  on main.tf line 8, in output \"x\":\n\
      \e[31m│\e[0m \e[0m   8: output \"x\" { value = \e[4mvar.region\e[0m }\e[0m\n\
      \e[31m│\e[0m \e[0m\n\
      \e[31m│\e[0m \e[0mAn input variable with the name \"region\" has not been declared. This\n\
      \e[31m│\e[0m \e[0mvariable can be declared with a variable \"region\" {} block.\n\
      \e[31m╵\e[0m\e[0m\n"
    expected: |
      Error: Reference to undeclared input variable
        on main.tf line 8, in output "x":
         8: output "x" { value = var.region }
      An input variable with the name "region" has not been declared. This
      variable can be declared with a variable "region" {} block.
  - name: each attribute keeps its row, a script stays exact, and the order of a replacement is explained
    source: written
    command: terraform plan
    input: |
      data.demo_image.base: Reading...
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]
      data.demo_image.base: Read complete after 1s [id=i-7]

      Terraform used the selected providers to generate the following execution
      plan. Resource actions are indicated with the following symbols:
      +/- create replacement and then destroy

      Terraform will perform the following actions:

        # demo_server.web[0] must be replaced
      +/- resource "demo_server" "web" {
            + arn       = (known after apply)
            + ip        = (known after apply)
            + user_data = <<-EOT # forces replacement
                + a    = 1
              EOT
            + zone      = "b"
          }

      Plan: 1 to add, 0 to change, 1 to destroy.
    expected: |
      [4 resources read or refreshed]

      Terraform used the selected providers to generate the following execution
      plan. Resource actions are indicated with the following symbols:
      +/- create replacement and then destroy

      Terraform will perform the following actions:

        # demo_server.web[0] must be replaced
      +/- resource "demo_server" "web" {
            + arn = (known after apply)
            + ip = (known after apply)
            + user_data = <<-EOT # forces replacement
                + a    = 1
              EOT
            + zone = "b"
          }

      Plan: 1 to add, 0 to change, 1 to destroy.
  - name: a plan that hung names what it was reading
    source: written
    command: timeout 300 terraform plan
    exit_code: 124
    facts: ['demo_server.web[0]', 'data.demo_image.base: Still reading']
    input: |
      data.demo_image.base: Reading...
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]
      data.demo_image.base: Still reading... [10s elapsed]
    expected: |
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]
      data.demo_image.base: Still reading... [10s elapsed]
  - name: an apply that hung names the resource
    source: written
    command: timeout 300 terraform apply tfplan
    exit_code: 124
    facts: ['demo_database.main: Still creating... [20s elapsed]']
    input: |
      demo_database.main: Creating...
      demo_server.web: Creating...
      demo_database.main: Still creating... [10s elapsed]
      demo_server.web: Still creating... [10s elapsed]
      demo_database.main: Still creating... [20s elapsed]
      demo_server.web: Creation complete after 21s [id=s-1]
    expected: |
      demo_server.web: Creation complete after 21s [id=s-1]
      demo_database.main: Still creating... [20s elapsed]
  - name: refreshes that were asked for stay
    source: written
    command: terraform plan -refresh-only
    input: |
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]

      No changes. Your infrastructure still matches the configuration.
    unchanged: true
  - name: a plan that was interrupted names what it was refreshing
    source: written
    command: terraform plan
    exit_code: 1
    facts: ['demo_server.web[0]']
    input: |
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]

      Interrupt received.

      Error: execution halted
    unchanged: true
  - name: refreshes are not suspected when an apply hangs later
    source: written
    command: timeout 300 terraform apply -auto-approve
    exit_code: 124
    facts: ['demo_database.main: Creating']
    input: |
      demo_server.web[0]: Refreshing state... [id=s-0]
      demo_server.web[1]: Refreshing state... [id=s-1]
      demo_server.web[2]: Refreshing state... [id=s-2]

      Plan: 1 to add, 0 to change, 0 to destroy.
      demo_database.main: Creating...
    expected: |
      [3 resources read or refreshed]

      Plan: 1 to add, 0 to change, 0 to destroy.
      demo_database.main: Creating...
