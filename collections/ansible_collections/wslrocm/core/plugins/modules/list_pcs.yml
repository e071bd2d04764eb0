---
DOCUMENTATION:
  module: list_pcs
  short_description: Read the list of PCs to survey
  description:
    - Returns C(logins), each PC's connection variables by its name, and C(folder), where the inventory will go.
    - Refuses a list that it cannot read, and a C(wsl_rocm_output_dir) that is not empty.
  author: The wsl-rocm contributors
  options:
    path:
      description: A text or CSV file of PCs. Without it, the inventory's hosts are surveyed.
      type: str
