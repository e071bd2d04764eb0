---
# The variables of a stack on trial could break the one in use, so the switch writes them.
- name: Set the variables of the stack in use
  ansible.builtin.import_tasks: write.yml
  when: "'switch' not in hsa_env_plan.todo"
