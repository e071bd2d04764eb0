---
- name: Switch stacks
  when: "'switch' in torch_project_plan.todo"
  block:
    - name: Switch the project to the proven stack
      wslrocm.core.switch_stack:

    - name: Set its variables
      ansible.builtin.import_role: {name: hsa_env, tasks_from: write}
      tags: [variables]
