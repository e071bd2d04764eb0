---
- name: Install the packages that are missing
  ansible.builtin.include_tasks: install.yml
  when: "'packages' in ansible_facts.wslrocm_plan.todo"
