---
DOCUMENTATION:
  module: write_inventory
  short_description: Write the surveyed PCs as an inventory
  description:
    - Each PC goes under its gfx target, or under C(left_out) with the reason. An existing inventory is never replaced.
  author: The wsl-rocm contributors
  options:
    folder:
      description: A new or empty folder on the controller.
      type: str
      required: true
    logins:
      description: As M(wslrocm.core.list_pcs) returns them.
      type: dict
      required: true
