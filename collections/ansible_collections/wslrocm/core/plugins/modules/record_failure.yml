---
DOCUMENTATION:
  module: record_failure
  short_description: Turn the failed task into findings for the report
  description:
    - For a C(rescue) section. It takes the task's own findings, else those that its output matches in the catalog.
    - It also keeps the facts of the failed task, which Ansible would drop.
  author: The wsl-rocm contributors
EXAMPLES: |
  - name: Keep the cause for the report
    wslrocm.core.record_failure:
