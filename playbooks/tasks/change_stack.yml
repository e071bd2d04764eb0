---
# The part of wsl-rocm.yml that follows the distro, for a project in Linux. An upgrade runs it in two rounds.
- name: Note what this run adds, for an uninstall
  ansible.builtin.import_role: {name: ledger}

- name: Install the system packages
  ansible.builtin.import_role: {name: system_packages}

- name: Join the GPU's groups, on native Linux
  ansible.builtin.import_role: {name: gpu_groups}

- name: Install the bridge that pairs with the stack
  ansible.builtin.import_role: {name: librocdxg}

- name: Set the variables
  ansible.builtin.import_role: {name: hsa_env}

- name: Build the stack beside the project
  ansible.builtin.import_role: {name: torch_project}

- name: Prove that it computes correctly
  ansible.builtin.import_role: {name: verify}

- name: Measure its speed
  ansible.builtin.import_role: {name: benchmark}

- name: Switch to it
  ansible.builtin.import_role: {name: torch_project, tasks_from: switch}
