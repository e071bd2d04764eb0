---
- name: Install Python on Windows
  wslrocm.core.windows_python:
  when: ansible_facts.wslrocm_plan.project.platform == 'win32'
