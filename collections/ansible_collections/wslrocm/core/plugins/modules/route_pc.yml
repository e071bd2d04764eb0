---
DOCUMENTATION:
  module: route_pc
  short_description: Name a PC's route from its Windows side
  description:
    - Changes nothing and starts no distro. Fails, with the reason, where the PC has no route.
  author: The wsl-rocm contributors
