---
# These reach interactive shells only. The project's runtime package covers every other way to start Python.
- name: Write the variables into the shell's start-up files
  wslrocm.core.shell_block:
    paths: "{{ hsa_env_plan.shell_files }}"
    variables: "{{ hsa_env_plan.env }}"
  when: "'variables' in hsa_env_plan.todo"
