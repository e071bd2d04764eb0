---
DOCUMENTATION:
  module: check_inventory
  short_description: Refuse an inventory that has no PC in the group wsl
  description:
    - For use where the group C(wsl) is empty. It passes only if no inventory was named, or says what is wrong.
  author: The wsl-rocm contributors
EXAMPLES: |
  - name: Check the inventory
    wslrocm.core.check_inventory:
    when: not groups.get('wsl')
